//! The operators on dags.

use super::Evaluator;
use super::fold::{Folded, known};
use crate::dialect::Feature;
use crate::error::{Result, fail};
use crate::operator::Op;
use crate::store::{DagParts, Form, Store, Term, Type};

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn fold_dag(&mut self, op: Op, ty: Type, args: &[Term]) -> Folded {
        let store = &self.store;
        let parts = match op {
            Op::GetDagOp | Op::GetDagOpName | Op::GetDagArg | Op::GetDagName => {
                return read(store, op, ty, args);
            }
            Op::Dag => known!(build(store, args[0], args[1], args[2])),
            Op::Con => known!(concatenate(store, args[0], args[1])?),
            _ => known!(modify(store, op, args)?),
        };
        self.store.compound(Form::Dag, Type::DAG, &parts).map(Some)
    }
}

fn read(store: &Store, op: Op, ty: Type, args: &[Term]) -> Folded {
    let dag = known!(store.terms.dag(args[0]));
    Ok(Some(match op {
        Op::GetDagOp if store.is_subtype(store.terms.ty(dag.operator), ty) => dag.operator,
        Op::GetDagOp => {
            fail!(
                "the operator of `{}` is not of type {}",
                store.show(args[0]),
                store.show_type(ty)
            )
        }
        Op::GetDagOpName => dag.name,
        Op::GetDagName => dag.arg_names[known!(position(store, &dag, args[1])?)],
        _ => {
            let arg = dag.args[known!(position(store, &dag, args[1])?)];
            if store.is_convertible(store.terms.ty(arg), ty) { arg } else { Term::UNSET }
        }
    }))
}

/// The argument that a number or a name selects.
fn position(store: &Store, dag: &DagParts<'_>, key: Term) -> Result<Option<usize>> {
    let found = match (store.terms.int(key), store.terms.text(key)) {
        (Some(index), _) => usize::try_from(index).ok().filter(|&index| index < dag.args.len()),
        (_, None) => return Ok(None),
        (_, name) => dag.arg_names.iter().position(|&it| store.terms.text(it) == name),
    };
    if found.is_none() {
        fail!("this dag of {} arguments has no argument {}", dag.args.len(), store.show(key));
    }
    Ok(found)
}

fn build(store: &Store, operator: Term, args: Term, names: Term) -> Option<Vec<Term>> {
    let terms = &store.terms;
    let unset = vec![Term::UNSET; terms.list(args).or(terms.list(names))?.len()];
    let items = |list| if list == Term::UNSET { Some(&unset[..]) } else { terms.list(list) };
    let (args, arg_names) = (items(args)?, items(names)?);
    let are_names = arg_names.iter().all(|&it| it == Term::UNSET || terms.text(it).is_some());
    (are_names && args.len() == arg_names.len())
        .then(|| DagParts { args, operator, arg_names, name: Term::UNSET }.flatten())
}

fn concatenate(store: &Store, first: Term, second: Term) -> Result<Option<Vec<Term>>> {
    let (left, right) = (known!(store.terms.dag(first)), known!(store.terms.dag(second)));
    let is_known = |operator| operator == Term::UNSET || store.terms.def(operator).is_some();
    if !is_known(left.operator) || !is_known(right.operator) {
        return Ok(None);
    }
    let either = |left, right| if left == Term::UNSET { right } else { left };
    let operator = either(left.operator, right.operator);
    if operator != either(right.operator, left.operator) {
        fail!(
            "`!con` needs one operator, but has `{}` and `{}`",
            store.show(first),
            store.show(second)
        );
    }
    let keeps_name = store.dialect.has(Feature::ConKeepsOperatorName);
    let dag = DagParts {
        args: &[left.args, right.args].concat(),
        operator,
        arg_names: &[left.arg_names, right.arg_names].concat(),
        name: if keeps_name { either(left.name, right.name) } else { Term::UNSET },
    };
    Ok(Some(dag.flatten()))
}

fn modify(store: &Store, op: Op, args: &[Term]) -> Result<Option<Vec<Term>>> {
    let mut dag = known!(store.terms.dag(args[0]));
    let (mut values, mut names) = (dag.args.to_vec(), dag.arg_names.to_vec());
    match op {
        Op::SetDagOp => {
            known!(store.terms.def(args[1]));
            (dag.operator, dag.name) = (args[1], Term::UNSET);
        }
        Op::SetDagOpName => {
            known!(store.terms.text(args[1]));
            dag.name = args[1];
        }
        Op::SetDagArg => values[known!(position(store, &dag, args[1])?)] = args[2],
        _ => {
            // LLVM does not wait for the name: one that is still unknown is dropped.
            let name = store.terms.text(args[2]).map_or(Term::UNSET, |_| args[2]);
            names[known!(position(store, &dag, args[1])?)] = name;
        }
    }
    Ok(Some(DagParts { args: &values, arg_names: &names, ..dag }.flatten()))
}
