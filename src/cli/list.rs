//! `list`: what is built in, and the text of any template.

use super::console::{Console, Outcome};
use super::init::STARTERS;
use crate::draw::THEMES;
use crate::error::{Error, quoted};
use crate::generate::PATTERNS;
use crate::kinds::{KindRef, Level, Technique};
use crate::named::{Named, fold};
use crate::spec::COVER_DESIGNS;
use crate::text::LANGUAGES;
use clap::ValueEnum;

#[derive(clap::Args)]
pub struct Args {
    /// One list [default: all of them]
    #[arg(ignore_case = true)]
    topic: Option<Topic>,
    /// A pattern, theme, cover design, language or starter to print in full, to copy and edit
    name: Option<String>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Topic {
    #[value(alias = "levels", alias = "sizes")]
    Kinds,
    Techniques,
    #[value(alias = "pattern")]
    Patterns,
    #[value(alias = "theme")]
    Themes,
    #[value(alias = "cover", alias = "designs")]
    Covers,
    #[value(alias = "language")]
    Languages,
    #[value(alias = "starter")]
    Starters,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let (Some(topic), Some(name)) = (args.topic, &args.name) else {
        let topics = args.topic.as_ref().map_or(Topic::value_variants(), std::slice::from_ref);
        let lists: Vec<String> =
            topics.iter().map(|&topic| format!("{topic:?}\n{}", lines(topic))).collect();
        return console.print(&lists.join("\n"));
    };
    let templates = templates(topic);
    match templates.iter().find(|(known, _)| fold(known) == fold(name)) {
        Some((_, text)) => console.print(text),
        None if templates.is_empty() => Err(Error::request(
            "only patterns, themes, covers, languages and starters have files to print",
        )
        .into()),
        None => {
            let names: Vec<&str> = templates.iter().map(|&(known, _)| known).collect();
            Err(Error::request(format!("nothing in that list is called {}", quoted(name)))
                .suggest(name, &names)
                .into())
        }
    }
}

fn templates(topic: Topic) -> Vec<(&'static str, &'static str)> {
    match topic {
        Topic::Kinds | Topic::Techniques => vec![],
        Topic::Patterns => PATTERNS.to_vec(),
        Topic::Themes => THEMES.to_vec(),
        Topic::Covers => COVER_DESIGNS.to_vec(),
        Topic::Languages => {
            LANGUAGES.iter().map(|language| (language.tag, language.file)).collect()
        }
        Topic::Starters => STARTERS.to_vec(),
    }
}

fn lines(topic: Topic) -> String {
    let line = |name: &str, about: &str| format!("  {name:<19} {about}\n");
    match topic {
        Topic::Kinds => KindRef::all()
            .iter()
            .map(|&kind| line(kind.id(), kind.about().summary) + &sizes(kind))
            .collect(),
        Topic::Techniques => Technique::all()
            .iter()
            .map(|&technique| line(technique.name(), &uses(technique)))
            .collect(),
        Topic::Languages => {
            LANGUAGES.iter().map(|language| line(language.tag, language.name)).collect()
        }
        // A template's first line says what it is, after its name.
        _ => (templates(topic).into_iter())
            .map(|(name, text)| {
                line(
                    name,
                    text.lines()
                        .next()
                        .and_then(|first| first.split_once(": "))
                        .map_or("", |(_, about)| about),
                )
            })
            .collect(),
    }
}

fn sizes(kind: KindRef) -> String {
    let mut sizes = kind.about().sizes.to_vec();
    sizes.sort_unstable();
    let levels = |size| {
        kind.offer(size, None).levels.iter().map(Level::to_string).collect::<Vec<_>>().join(", ")
    };
    sizes
        .into_iter()
        .map(|size| format!("    {:<17} {}\n", format!("{size}x{size}"), levels(size)))
        .collect()
}

/// A technique's level, and the kinds for which `requires` offers it at their usual size.
fn uses(technique: Technique) -> String {
    let offers =
        |kind: &&KindRef| kind.offer(kind.usual_size(), None).techniques.contains(&technique);
    let kinds: Vec<&str> = KindRef::all().iter().filter(offers).map(|kind| kind.id()).collect();
    if kinds.is_empty() {
        "`requires` does not offer it".into()
    } else {
        format!("{:<7} `requires` finds it in {}", technique.level, kinds.join(", "))
    }
}
