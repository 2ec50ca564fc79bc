//! Search trees. That of a path search or of the queens is always whole, and grows in place. A game
//! tree is read along its best line, so one that does not fit is folded round that line.

mod arrangement;
mod card;
mod fit;
mod fold;
mod growing;
mod nodes;
mod plan;
mod thinning;
mod tidy;
mod view;
mod whole;

pub use arrangement::{Arrangement, Metrics, Spot};
pub use card::{Card, Edge};
pub use fit::{Needs, NodeSizes};
pub use fold::{Branches, Line, fold_down};
pub use growing::{Growing, Slots, Standing};
pub use plan::Plan;
pub use view::{TreeView, draw_whole};
pub use whole::whole;
