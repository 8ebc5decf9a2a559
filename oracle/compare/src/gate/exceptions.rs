//! Exceptions: single changes that a project accepts, for as long as their values stay as written.
//!
//! An entry with several members is only a shorter way to write one exception for each.

use std::collections::BTreeMap;

use reginc_inc::{Entity, EntityKind};
use reginc_target::Finding;
use rustc_hash::FxHashMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::{Action, Decision, Policy};
use crate::diff::{Change, Kind, NOW_KNOWN, fold};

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
    /// The pins that speak of the same fact as a change, and whether each has its values.
    fn about(&self, target: &str, change: &Change) -> impl Iterator<Item = (PinId, bool)> {
        let names = [&change.name].into_iter().chain(&change.old_name);
        let candidates = names.filter_map(|name| self.by_name.get(name)).flatten();
        candidates.filter_map(move |&(entry, member)| {
            let (exception, pin) = (&self.all[entry], &self.all[entry].pins[member]);
            let concerns = exception.kind == change.kind
                && pin.scope == change.scope
                && exception.target.as_ref().is_none_or(|own| own == target)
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

impl Policy {
    /// An error for each exception that pins a change which did not happen. Exceptions for other
    /// targets are stale too if `all_targets` says that there are no others.
    pub fn stale_exceptions(&self, decisions: &[Decision], all_targets: bool) -> Vec<Finding> {
        // For each pin that speaks of some change, `None` if it fits, or else that change.
        let mut found = BTreeMap::<PinId, Option<&Change>>::new();
        for Decision { target, rulings, unchecked, .. } in decisions {
            for change in rulings.iter().map(|ruling| &ruling.change).chain(unchecked) {
                for (pin, fits) in self.exceptions.about(target, change) {
                    let misfit = found.entry(pin).or_insert(Some(change));
                    *misfit = misfit.filter(|_| !fits);
                }
            }
        }
        let is_due = |(_, exception): &(usize, &Exception)| {
            let own = exception.target.as_ref();
            all_targets || own.is_none_or(|own| decisions.iter().any(|it| it.target == *own))
        };
        let report = |(entry, exception): (usize, &Exception)| {
            let outcomes =
                exception.pins.iter().zip(0..).map(|(pin, at)| (pin, found.get(&(entry, at))));
            let mut stale = outcomes
                .filter(|(pin, outcome)| !matches!(outcome, Some(None)) && pin.name != NOW_KNOWN);
            let (Pin { name, old, new, .. }, outcome) = stale.next()?;
            let kind = exception.kind.id();
            let entity = exception.entity.map_or_else(|| Entity::other(name), |it| it.named(name));
            let message = format!("the exception for {kind} of {name} matches no change");
            let mut finding = Finding::error("stale-exception", message)
                .about(entity)
                .value("pinned", format!("{} -> {}", old.0, new.0));
            if let Some(Some(change)) = outcome {
                finding = finding.value("found", format!("{} -> {}", change.old, change.new));
            }
            let others = Vec::from_iter(stale.map(|(pin, _)| &pin.name));
            Some(match reginc_target::names::abridge(&others, 6) {
                _ if others.is_empty() => finding,
                names => finding.note(format!("nor do these members of its entry: {names}")),
            })
        };
        self.exceptions.all.iter().enumerate().filter(is_due).filter_map(report).collect()
    }
}

/// TOML with an exception for each group of like changes that were denied. The reasons are left
/// empty, and a policy is refused until they are filled in.
pub fn draft_exceptions(decisions: &[Decision]) -> String {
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
