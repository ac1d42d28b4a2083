//! The preview: a book served to a browser on this machine, redrawn when its files change.

mod server;
mod studio;

pub use server::Server;
pub use studio::Studio;
