//! Holding an SVG to the limits before usvg sees it. Entities, and elements that use each other,
//! let a small file stand for an endless one.

use super::unreadable;
use crate::draw::MediaError;
use crate::draw::artwork::{MOST_PARTS, too_many_parts};
use resvg::usvg::roxmltree::{self, Document, Node, NodeId, ParsingOptions};
use simplecss::{AttributeOperator, Element, PseudoClass, Rule, StyleSheet};
use std::collections::HashMap;

const MOST_MEBIBYTES: usize = 32;
/// How deep its elements may lie within each other, or use each other. Each level takes stack.
const NESTING: usize = 64;
/// Setting a letter, or applying one number of a filter's kernel, is as much work as so many parts.
const PARTS_IN_A_LETTER: usize = 20;
const PARTS_IN_A_KERNEL_NUMBER: usize = 2000;
/// The parser lets one entity use others so many times.
const USES_IN_AN_ENTITY: usize = 255;

pub fn check_size(bytes: usize) -> Result<(), MediaError> {
    if bytes > MOST_MEBIBYTES << 20 {
        let excess = format!("it is over the limit of {MOST_MEBIBYTES} MiB for an SVG");
        return Err(MediaError::too_complex(excess));
    }
    Ok(())
}

pub fn document(text: &str) -> Result<Document<'_>, MediaError> {
    let entities = text.split("<!ENTITY").skip(1).filter_map(|entity| {
        let value = &entity[entity.find(['"', '\''])?..];
        let value = value[1..].split(&value[..1]).next()?;
        Some(value.len().saturating_mul(if value.contains('&') { USES_IN_AN_ENTITY } else { 1 }))
    });
    check_size(
        entities.max().map_or(0, |longest| longest.saturating_mul(text.matches('&').count())),
    )?;

    // The white space between two elements is a node too.
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_PARTS as u32 * 2,
        ..Default::default()
    };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => MediaError::too_complex(too_many_parts()),
        other => unreadable(other),
    })?;
    let styles = document
        .descendants()
        .filter(|node| node.has_tag_name("style"))
        .filter_map(|node| node.text());
    let rules = styles.flat_map(|style| StyleSheet::parse(style).rules);
    let mut counter = Counter {
        by_id: document
            .descendants()
            .filter_map(|node| Some((node.attribute("id")?, node)))
            .collect(),
        rules: rules
            .filter(|rule| rule.declarations.iter().any(|own| own.value.contains("url(")))
            .collect(),
        known: HashMap::new(),
    };
    counter.expansion(document.root_element(), 0)?;
    Ok(document)
}

struct Counter<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// The rules in its style sheets that refer to an element.
    rules: Vec<Rule<'a>>,
    known: HashMap<NodeId, Expansion>,
}

#[derive(Clone, Copy, Default)]
struct Expansion {
    /// How many parts it comes to, with all that it uses.
    parts: usize,
    /// How many levels lie within it.
    height: usize,
}

impl<'a> Counter<'a> {
    fn expansion(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<Expansion, MediaError> {
        let too_deep =
            || MediaError::too_complex(format!("its elements are nested over {NESTING} deep"));
        if let Some(&known) = self.known.get(&node.id()) {
            return Ok(known);
        }
        if depth > NESTING {
            return Err(too_deep());
        }
        // usvg breaks a circle of uses, so an element that is met again within itself is nothing.
        self.known.insert(node.id(), Expansion::default());
        let mut total = Expansion { parts: own_parts(node), height: 0 };
        let link = node.attributes().find(|own| own.name() == "href" && !node.has_tag_name("a"));
        let linked = link.and_then(|link| self.by_id.get(link.value().strip_prefix('#')?).copied());
        for inner in node.children().filter(Node::is_element).chain(linked) {
            let inner = self.expansion(inner, depth + 1)?;
            total.parts = total.parts.saturating_add(inner.parts);
            total.height = total.height.max(inner.height + 1);
        }
        let within = total.parts;
        for used in self.used_by(node) {
            // All within an element use its pattern and its markers too.
            let is_inherited = used.has_tag_name("pattern") || used.has_tag_name("marker");
            let times = if is_inherited { within } else { 1 };
            let used = self.expansion(used, depth + 1)?;
            total.parts = total.parts.saturating_add(used.parts.saturating_mul(times));
            total.height = total.height.max(used.height + 1);
        }
        self.known.insert(node.id(), total);
        match total {
            Expansion { height, .. } if height > NESTING => Err(too_deep()),
            Expansion { parts, .. } if parts > MOST_PARTS => {
                Err(MediaError::too_complex(too_many_parts()))
            }
            _ => Ok(total),
        }
    }

    /// What its attributes and styles name with `url(#id)`.
    fn used_by(&self, node: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
        let rules = self.rules.iter().filter(|rule| rule.selector.matches(&Styled(node)));
        let styles = rules.flat_map(|rule| &rule.declarations).map(|own| own.value);
        let values = node.attributes().map(|own| own.value()).chain(styles);
        let ids = values.flat_map(|value| value.split("url(").skip(1)).filter_map(|address| {
            address.split(')').next()?.trim_matches([' ', '"', '\'']).strip_prefix('#')
        });
        ids.filter_map(|id| self.by_id.get(id)).copied().collect()
    }
}

fn own_parts(node: Node) -> usize {
    let is_text = ["text", "tspan", "textPath"].contains(&node.tag_name().name());
    let pieces =
        node.children().filter(|child| is_text && child.is_text()).filter_map(|child| child.text());
    let letters: usize = pieces.map(|piece| piece.trim().len()).sum();
    let numbers = node
        .attribute("kernelMatrix")
        .map_or(0, |kernel| kernel.split([' ', ',']).filter(|number| !number.is_empty()).count());
    // In a browser, a `usize` has 32 bits.
    let of_letters = letters.saturating_mul(PARTS_IN_A_LETTER);
    of_letters.saturating_add(numbers.saturating_mul(PARTS_IN_A_KERNEL_NUMBER)).saturating_add(1)
}

/// An element, as a style sheet's selectors see it.
struct Styled<'a>(Node<'a, 'a>);

impl Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Styled)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Styled)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.has_tag_name(name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        true
    }
}
