//! What a file must say of itself to be PDF/X-1a:2001.

use crate::draw::PRINTING_CONDITION;
use lopdf::{Dictionary, Object, dictionary};

pub const PDF_VERSION: &str = "1.3";
/// The standard demands dates. The real ones would make each build's bytes differ.
const DATE: &str = "D:20010101000000Z00'00'";

pub fn declare(info: &mut Dictionary, catalog: &mut Dictionary) {
    info.extend(&dictionary! {
        "GTS_PDFXVersion" => Object::string_literal("PDF/X-1:2001"),
        "GTS_PDFXConformance" => Object::string_literal("PDF/X-1a:2001"),
        "CreationDate" => Object::string_literal(DATE),
        "ModDate" => Object::string_literal(DATE),
        "Trapped" => "False",
    });
    // A registered condition needs no profile in the file, and IngramSpark wants none.
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal(PRINTING_CONDITION),
        "OutputCondition" => Object::string_literal("SWOP, on coated paper"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
    };
    catalog.set("OutputIntents", vec![intent.into()]);
}
