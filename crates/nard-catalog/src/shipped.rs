//! The nets that come with Nard, and the rules that each serves.

use std::borrow::Cow;
use std::sync::Arc;

/// Gives the bytes of a file in `weights/` by its name, or `None` while the host does not have it yet.
///
/// It is asked only when that net is about to play or to teach.
pub type ShippedNets = Arc<dyn Fn(&str) -> Option<Cow<'static, [u8]>> + Send + Sync>;

const INDEX: &str = include_str!("../../../weights/index.txt");

/// The file that serves the rules with this fingerprint.
pub(crate) fn serving(rules: &str) -> Option<&'static str> {
    INDEX.lines().find_map(|line| line.strip_prefix(rules)?.strip_prefix(' ')?.split_whitespace().next())
}

/// Whether a file has a large net, from which other rules are learned more slowly than from a relative's small one.
pub(crate) fn is_large(file: &str) -> bool {
    INDEX.lines().any(|line| line.split(' ').skip(1).eq([file, "large"]))
}
