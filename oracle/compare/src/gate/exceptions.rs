//! Exceptions: single changes that a project accepts, for as long as their values stay as written.
//!
//! An entry with several members is only a shorter way to write one exception for each.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{Entity, EntityKind, RegisterInfo};
use reginc_target::{Finding, Level};
use rustc_hash::FxHashMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::{Action, Decision, Policy};
use crate::diff::{self, Change, Kind, NOW_KNOWN, fold};

/// One `[[exception]]` as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    target: Option<String>,
    kind: Kind,
    entity: Option<EntityKind>,
    name: Option<String>,
    scope: Option<String>,
    old: Option<Value>,
    new: Option<Value>,
    members: Option<Vec<Pin>>,
    reason: String,
}

/// One change, with its values.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pin {
    name: String,
    #[serde(default)]
    scope: String,
    old: Value,
    new: Value,
}

/// A value as a report shows it. Numbers and truth values need no quotes.
#[derive(Clone, Debug)]
struct Value(String);

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => Ok(Self(text)),
            toml::Value::Integer(number) => Ok(Self(number.to_string())),
            toml::Value::Boolean(truth) => Ok(Self(truth.to_string())),
            _ => Err(D::Error::custom("expected the value as the report shows it, in quotes")),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
struct Exception {
    target: Option<String>,
    kind: Kind,
    entity: Option<EntityKind>,
    pins: Vec<Pin>,
    reason: String,
}

impl TryFrom<Written> for Exception {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let Written { target, kind, entity, name, scope, old, new, members, reason } = written;
        if reason.trim().is_empty() {
            return Err("an exception needs a reason".into());
        }
        let is_single = name.is_some() || scope.is_some() || old.is_some() || new.is_some();
        let missing = |key| format!("missing field `{key}`");
        let pins = match members {
            Some(_) if is_single => {
                return Err("with `members`, each member has its own name, scope and values".into());
            }
            Some(members) if members.is_empty() => return Err("`members` is empty".into()),
            Some(members) => members,
            None => vec![Pin {
                name: name.ok_or_else(|| missing("name"))?,
                scope: scope.unwrap_or_default(),
                old: (old.or((kind == Kind::UnknownText).then(|| Value("none".into()))))
                    .ok_or_else(|| missing("old"))?,
                new: new.ok_or_else(|| missing("new"))?,
            }],
        };
        Ok(Self { target, kind, entity, pins, reason })
    }
}

impl Exception {
    fn is_for(&self, target: &str) -> bool {
        self.target.as_ref().is_none_or(|own| own.eq_ignore_ascii_case(target))
    }

    /// Whether the `old` tables may have the new value of a pin already. They show plain facts only.
    fn may_be_landed(&self, pin: &Pin, old: &RegisterInfo) -> bool {
        let facts = diff::facts(old, &pin.name);
        let is_pinned = |it: &&Change| {
            it.kind == self.kind
                && (it.scope.is_empty() || it.scope == pin.scope)
                && self.entity.is_none_or(|entity| entity == it.entity)
        };
        let mut pinned = facts.iter().filter(is_pinned).peekable();
        match self.kind {
            Kind::Removed => facts.iter().all(|it| self.entity.is_some_and(|own| own != it.entity)),
            Kind::Encoding | Kind::Cost | Kind::CopyCost | Kind::Setting(_) if facts.is_empty() => {
                false
            }
            _ => pinned.peek().is_none() || pinned.any(|it| it.new.to_string() == pin.new.0),
        }
    }
}

/// Where a pin is: its exception's position, and its own in that.
type PinId = (usize, usize);

/// All exceptions of a policy.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<Exception>")]
pub(super) struct Exceptions {
    all: Vec<Exception>,
    by_name: FxHashMap<String, Vec<PinId>>,
}

impl From<Vec<Exception>> for Exceptions {
    fn from(all: Vec<Exception>) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for (entry, exception) in all.iter().enumerate() {
            for (member, pin) in exception.pins.iter().enumerate() {
                by_name.entry(pin.name.clone()).or_default().push((entry, member));
            }
        }
        Self { all, by_name }
    }
}

/// Unknown text stays vouched for while its digest does, whatever it is compared with.
fn pins_only_new(change: &Change) -> bool {
    change.kind == Kind::UnknownText && !change.new.is_none()
}

/// Stored policies pin only some of the classes that such a relation lost or gained, since earlier
/// releases took the others for effects.
fn may_pin_a_part(change: &Change) -> bool {
    change.effect
        && matches!(change.kind, Kind::SubClasses | Kind::SuperClasses | Kind::SuperRegisterClass)
}

impl Exceptions {
    pub fn add_folder(&mut self, folder: &str, target: &str) {
        let named = self.all.iter_mut().filter_map(|exception| exception.target.as_mut());
        named.filter(|own| own.eq_ignore_ascii_case(folder)).for_each(|own| *own = target.into());
    }

    /// The pins that speak of the same fact as a change, and whether each has its values.
    fn about(&self, target: &str, change: &Change) -> impl Iterator<Item = (PinId, bool)> {
        let names = [&change.name].into_iter().chain(&change.old_name);
        let candidates = names.filter_map(|name| self.by_name.get(name)).flatten();
        candidates.filter_map(move |&(entry, member)| {
            let (exception, pin) = (&self.all[entry], &self.all[entry].pins[member]);
            let concerns = exception.kind == change.kind
                && pin.scope == change.scope
                && exception.is_for(target)
                && exception.entity.is_none_or(|entity| entity == change.entity);
            let [old, new] =
                [(&pin.old, &change.old), (&pin.new, &change.new)].map(|(pinned, value)| {
                    let value = value.to_string();
                    let is_listed = |name| name == "none" || value.split(", ").any(|it| it == name);
                    pinned.0 == value
                        || (may_pin_a_part(change) && pinned.0.split(", ").all(is_listed))
                });
            let fits = new && (old || pins_only_new(change));
            concerns.then_some(((entry, member), fits))
        })
    }

    pub fn reason_for(&self, target: &str, change: &Change) -> Option<&str> {
        let ((entry, _), _) = self.about(target, change).find(|&(_, fits)| fits)?;
        Some(&self.all[entry].reason)
    }
}

/// The exceptions that pin a change which did not happen.
pub struct Stale {
    /// A note for each that has done its work, and an error for any other.
    pub findings: Vec<Finding>,
    /// The pins that have done their work.
    landed: BTreeSet<PinId>,
}

impl Stale {
    /// The policy without the exceptions that have done their work, and otherwise as it was written.
    pub fn prune(&self, policy: &str) -> Result<String, toml_edit::TomlError> {
        use toml_edit::{DocumentMut, Item, TableLike, Value};
        /// Keeps those tables of an array, in either spelling, for which `keep` is true.
        fn retain(
            array: &mut Item,
            mut keep: impl FnMut(usize, &mut dyn TableLike) -> bool,
        ) -> bool {
            let mut kept = Vec::new();
            if let Some(tables) = array.as_array_of_tables_mut() {
                kept.extend(tables.iter_mut().enumerate().map(|(at, table)| keep(at, table)));
                let mut kept = kept.iter();
                tables.retain(|_| kept.next() == Some(&true));
            } else if let Some(values) = array.as_array_mut() {
                let tables = values.iter_mut().filter_map(Value::as_inline_table_mut);
                kept.extend(tables.enumerate().map(|(at, table)| keep(at, table)));
                let mut kept = kept.iter();
                values.retain(|_| kept.next() == Some(&true));
            }
            kept.contains(&true)
        }
        let mut document: DocumentMut = policy.parse()?;
        if let Some(all) = document.get_mut("exception") {
            retain(all, |entry, exception| match exception.get_mut("members") {
                Some(members) => {
                    retain(members, |member, _| !self.landed.contains(&(entry, member)))
                }
                None => !self.landed.contains(&(entry, 0)),
            });
        }
        Ok(document.to_string())
    }
}

impl Policy {
    /// Finds the stale exceptions, given each decision with the old tables, if they were built.
    /// Those for other targets are stale too if `all_targets` says that there are no others.
    pub fn stale_exceptions(
        &self,
        decisions: &[(Decision, Option<&RegisterInfo>)],
        all_targets: bool,
    ) -> Stale {
        // For each pin that speaks of some change, `None` if it fits, or else that change.
        let mut found = BTreeMap::<PinId, Option<&Change>>::new();
        for (Decision { target, rulings, unchecked, .. }, _) in decisions {
            for change in rulings.iter().map(|ruling| &ruling.change).chain(unchecked) {
                for (pin, fits) in self.exceptions.about(target, change) {
                    let misfit = found.entry(pin).or_insert(Some(change));
                    *misfit = misfit.filter(|_| !fits);
                }
            }
        }
        let mut stale = Stale { findings: Vec::new(), landed: BTreeSet::new() };
        for (entry, exception) in self.exceptions.all.iter().enumerate() {
            let olds = decisions.iter().filter(|it| exception.is_for(&it.0.target)).map(|it| it.1);
            if olds.clone().next().is_none() && !all_targets {
                continue;
            }
            let mut pins =
                Vec::from_iter(exception.pins.iter().zip(0..).map(|(pin, at)| (pin, (entry, at))));
            pins.retain(|(pin, id)| !matches!(found.get(id), Some(None)) && pin.name != NOW_KNOWN);
            // The members of an entry land together, and each look at the tables is slow.
            let is_landed =
                pins.iter().find(|it| !found.contains_key(&it.1)).is_some_and(|(pin, _)| {
                    olds.clone().any(|old| old.is_none_or(|old| exception.may_be_landed(pin, old)))
                });
            let (landed, wrong): (Vec<_>, Vec<_>) =
                pins.into_iter().partition(|it| is_landed && !found.contains_key(&it.1));
            stale.landed.extend(landed.iter().map(|it| it.1));
            for (level, pins) in [(Level::Error, wrong), (Level::Note, landed)] {
                let [(Pin { name, old, new, .. }, id), others @ ..] = &pins[..] else { continue };
                let kind = exception.kind.id();
                let entity =
                    exception.entity.map_or_else(|| Entity::other(name), |it| it.named(name));
                let message = format!("the exception for {kind} of {name} matches no change");
                let mut finding = Finding::new(level, "stale-exception", message)
                    .about(entity)
                    .value("pinned", format!("{} -> {}", old.0, new.0));
                if let Some(Some(change)) = found.get(id) {
                    finding = finding.value("found", format!("{} -> {}", change.old, change.new));
                }
                if !others.is_empty() {
                    let names = Vec::from_iter(others.iter().map(|it| &it.0.name));
                    let names = reginc_target::names::abridge(&names, 6);
                    finding = finding.note(format!("nor do these members of its entry: {names}"));
                }
                if level == Level::Note {
                    finding = finding.note("--prune-exceptions deletes it");
                }
                stale.findings.push(finding);
            }
        }
        stale
    }
}

/// TOML with an exception for each group of like changes that were denied. The reasons are left
/// empty, and a policy is refused until they are filled in.
pub fn draft_exceptions<'a>(decisions: impl Iterator<Item = &'a Decision>) -> String {
    let key = |key: &str, text: &str| format!("{key} = {}", toml::Value::from(text));
    let pin = |change: &Change| {
        let scope = (!change.scope.is_empty()).then(|| key("scope", &change.scope));
        let old = (!pins_only_new(change)).then(|| key("old", &change.old.to_string()));
        let keys = [
            Some(key("name", &change.name)),
            scope,
            old,
            Some(key("new", &change.new.to_string())),
        ];
        Vec::from_iter(keys.into_iter().flatten())
    };
    let mut entries = Vec::new();
    for Decision { target, rulings, .. } in decisions {
        let denied = rulings.iter().filter(|ruling| ruling.action == Action::Deny);
        for group in fold(denied.map(|ruling| &ruling.change)) {
            let first = group.changes[0];
            let mut lines = vec!["[[exception]]".to_owned(), key("target", target)];
            lines.extend([key("kind", first.kind.id()), key("entity", first.entity.id())]);
            if let [only] = group.changes[..] {
                lines.extend(pin(only).into_iter().chain([key("reason", "")]));
            } else {
                lines.insert(0, format!("# {}", group.to_string().escape_debug()));
                lines.extend([key("reason", ""), "members = [".to_owned()]);
                lines.extend(
                    group.changes.iter().map(|it| format!("  {{ {} }},", pin(it).join(", "))),
                );
                lines.push("]".to_owned());
            }
            entries.push(lines.join("\n") + "\n");
        }
    }
    entries.join("\n")
}
