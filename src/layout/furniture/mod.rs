//! What stands around a book's content: margins, running heads, folios, captions, panels and pips.

mod bunting;
mod caption;
mod edge;
mod master;
mod panel;
mod pips;
pub mod qr_code;

pub use caption::{Caption, CaptionNeeds, CaptionText, PageReference, WidestDates};
pub use edge::crowded_edge;
pub use master::{
    BINDING_SLACK, Head, Instructions, MasterPage, PageFurniture, PageNeeds, TRIM_SLACK,
};
pub use panel::{PanelFit, Panels, with_panel};
pub use pips::Pips;
