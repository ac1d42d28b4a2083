//! The paper that the user's printer most likely holds.

use crate::spec::paper_for;

/// Letter where the user's region uses it, else A4.
pub fn local_paper() -> &'static str {
    let locale = variable("LC_ALL").or_else(|| variable("LC_PAPER")).or_else(system_locale);
    paper_for(&locale.unwrap_or_default())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(unix)]
fn system_locale() -> Option<String> {
    variable("LANG").or_else(sys_locale::get_locale)
}

/// The country in the settings, or else the regional format. The display language is no guide,
/// since American English is in use all over the world, and neither is a shell's `LANG`.
#[cfg(windows)]
fn system_locale() -> Option<String> {
    let setting = |key: &str, name: &str| {
        windows_registry::CURRENT_USER.open(key).and_then(|key| key.get_string(name)).ok()
    };
    setting(r"Control Panel\International\Geo", "Name")
        .or_else(|| setting(r"Control Panel\International", "LocaleName"))
}
