//! What solves a puzzle.

use serde::{Serialize, Serializer};

use crate::bounds::Bounds;
use crate::puyo::kernel::cell::Color;
use crate::puyo::kernel::field::Field;
use crate::puyo::kernel::mask::{CELLS, Mask};
use crate::puyo::kernel::pop::Pop;

pub const QUOTA: Bounds = Bounds { name: "n", min: 0, max: u16::MAX as u64 };

/// A quota to meet, puyo to clear, or both after the same step.
///
/// ```
/// use chainlab::puyo::{Goal, GoalKind, Quota, Target};
///
/// let five_links_and_all_clear = Goal::of(Quota::at_least(GoalKind::Chain, 5)).and_clear(Target::Any);
/// assert_eq!(five_links_and_all_clear.quota.map(|quota| quota.n), Some(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// A count to reach.
    pub quota: Option<Quota>,
    /// None of this may be left.
    pub clear: Option<Target>,
}

/// A count to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quota {
    /// What is counted.
    pub kind: GoalKind,
    /// The count.
    pub n: u16,
    /// Whether a higher count also meets it.
    pub at_least: bool,
    /// Which puyo count. The kinds that count links or colors ignore it.
    pub color: Target,
}

/// What a quota counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalKind {
    /// The links of this step's chain.
    Chain,
    /// The colors popped by some link of this step.
    ColorsAtOnce,
    /// The puyo removed by some link of this step.
    CountAtOnce,
    /// The groups popped by some link of this step.
    GroupsAtOnce,
    /// The puyo in some group popped in this step.
    GroupSize,
    /// The colors popped over all steps so far.
    TotalColors,
    /// The puyo removed over all steps so far.
    TotalCount,
}

/// Which puyo a goal speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// All of them.
    Any,
    /// Nuisance and hard puyo.
    Nuisance,
    /// Those of the five colors.
    Colored,
    /// Those of one color.
    Only(Color),
}

/// What earlier steps carry towards a total: a bit for each color popped, or the number of puyo removed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Total(pub u32);

impl Goal {
    /// Meet this quota.
    pub fn of(quota: Quota) -> Self {
        Self { quota: Some(quota), clear: None }
    }

    /// Leave none of this.
    pub fn clearing(target: Target) -> Self {
        Self { quota: None, clear: Some(target) }
    }

    /// Also leave none of this.
    #[must_use]
    pub fn and_clear(self, target: Target) -> Self {
        Self { clear: Some(target), ..self }
    }

    /// Adds a link to the total, and tells whether it meets the quota by itself.
    #[inline(always)]
    pub(crate) fn watch_link(&self, before: &Field, pop: &Pop, total: &mut Total) -> bool {
        self.quota.as_ref().is_some_and(|quota| quota.kind != GoalKind::Chain && quota.watch_link(before, pop, total))
    }

    /// Whether a step that fired `links` and left `field` meets the goal.
    #[inline(always)]
    pub(crate) fn is_met(&self, field: &Field, total: Total, links: u32, some_link_meets: bool) -> bool {
        let meets_quota = |quota: &Quota| match quota.kind {
            GoalKind::Chain => quota.accepts(links),
            _ => quota.count_in(total).map_or(some_link_meets, |count| quota.accepts(count)),
        };
        self.quota.as_ref().is_none_or(meets_quota) && self.clear.is_none_or(|target| target.cells(field).is_empty())
    }
}

impl Quota {
    /// Exactly `n`, of any puyo.
    pub fn exactly(kind: GoalKind, n: u16) -> Self {
        Self { kind, n, at_least: false, color: Target::Any }
    }

    /// `n` or more, of any puyo.
    pub fn at_least(kind: GoalKind, n: u16) -> Self {
        Self { at_least: true, ..Self::exactly(kind, n) }
    }

    /// The count so far, for the kinds that add up over the steps.
    #[inline(always)]
    pub(crate) fn count_in(&self, total: Total) -> Option<u32> {
        match self.kind {
            GoalKind::TotalColors => Some(total.0.count_ones()),
            GoalKind::TotalCount => Some(total.0),
            _ => None,
        }
    }

    pub(crate) fn accepts(&self, count: u32) -> bool {
        count == self.n.into() || (self.at_least && count > self.n.into())
    }

    fn watch_link(&self, before: &Field, pop: &Pop, total: &mut Total) -> bool {
        let counted = self.color.cells(before) & pop.removed;
        // Counting puyo is quick, and often shows that finding the groups is needless.
        let has_puyo_for = |puyo_each: u32| counted.count() >= puyo_each * u32::from(self.n);
        let groups = || before.groups_in(counted & pop.colored);
        match self.kind {
            GoalKind::Chain => {}
            GoalKind::ColorsAtOnce => return self.accepts(before.colors_in(pop.colored).count_ones()),
            GoalKind::CountAtOnce => return self.accepts(counted.count()),
            GoalKind::GroupsAtOnce => return has_puyo_for(4) && self.accepts(groups().count() as u32),
            GoalKind::GroupSize => return has_puyo_for(1) && groups().any(|(_, group)| self.accepts(group.count())),
            GoalKind::TotalColors => total.0 |= u32::from(before.colors_in(pop.colored)),
            GoalKind::TotalCount => total.0 += counted.count(),
        }
        false
    }
}

impl GoalKind {
    /// With their names, in the order that pon2 and our own URLs number them.
    pub(crate) const NAMED: [(&str, Self); 7] = [
        ("chain", Self::Chain),
        ("colors_at_once", Self::ColorsAtOnce),
        ("count_at_once", Self::CountAtOnce),
        ("groups_at_once", Self::GroupsAtOnce),
        ("group_size", Self::GroupSize),
        ("total_colors", Self::TotalColors),
        ("total_count", Self::TotalCount),
    ];

    /// The kinds that count links or colors take no target, and nuisance forms no groups.
    pub(crate) fn can_count(self, target: Target) -> bool {
        match self {
            Self::Chain | Self::ColorsAtOnce | Self::TotalColors => false,
            Self::GroupsAtOnce | Self::GroupSize => target != Target::Nuisance,
            Self::CountAtOnce | Self::TotalCount => true,
        }
    }

    /// The counts that a pop on some field can come to.
    pub(crate) fn possible_counts(self) -> Bounds {
        let (cells, visible) = (CELLS as u64, u64::from(Mask::VISIBLE.count()));
        let (min, max) = match self {
            Self::Chain => (1, cells / 4),
            Self::ColorsAtOnce | Self::TotalColors => (1, Color::ALL.len() as u64),
            Self::CountAtOnce => (1, cells),
            Self::GroupsAtOnce => (1, visible / 4),
            Self::GroupSize => (4, visible),
            Self::TotalCount => (1, QUOTA.max),
        };
        Bounds { min, max, ..QUOTA }
    }
}

impl Target {
    /// With their names, in the order that pon2 and our own URLs number them.
    pub(crate) const NAMED: [(&str, Self); 8] = [
        ("any", Self::Any),
        ("nuisance", Self::Nuisance),
        ("colored", Self::Colored),
        ("R", Self::Only(Color::Red)),
        ("G", Self::Only(Color::Green)),
        ("B", Self::Only(Color::Blue)),
        ("Y", Self::Only(Color::Yellow)),
        ("P", Self::Only(Color::Purple)),
    ];

    pub(crate) fn number(self) -> usize {
        Self::NAMED.iter().position(|&(_, target)| target == self).unwrap_or(0)
    }

    pub(crate) fn covers(self, color: Color) -> bool {
        matches!(self, Self::Any | Self::Colored) || self == Self::Only(color)
    }

    pub(crate) fn covers_garbage(self) -> bool {
        matches!(self, Self::Any | Self::Nuisance)
    }

    #[inline(always)]
    pub(crate) fn cells(self, field: &Field) -> Mask {
        match self {
            Self::Any => field.occupied(),
            Self::Nuisance => field.garbage(),
            Self::Colored => field.colored(),
            Self::Only(color) => field.all_of(color),
        }
    }
}

/// Writes the flat object of the JavaScript API, without the fields that have their default.
impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Flat {
            #[serde(skip_serializing_if = "Option::is_none")]
            kind: Option<&'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            n: Option<u16>,
            #[serde(skip_serializing_if = "Option::is_none")]
            at_least: Option<bool>,
            #[serde(skip_serializing_if = "Option::is_none")]
            color: Option<&'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            clear: Option<&'static str>,
        }
        let name = |target: Target| Target::NAMED[target.number()].0;
        let flat = Flat {
            kind: self.quota.map(|quota| GoalKind::NAMED[quota.kind as usize].0),
            n: self.quota.map(|quota| quota.n),
            at_least: self.quota.and_then(|quota| quota.at_least.then_some(true)),
            color: self.quota.filter(|quota| quota.color != Target::Any).map(|quota| name(quota.color)),
            clear: self.clear.map(name),
        };
        flat.serialize(serializer)
    }
}
