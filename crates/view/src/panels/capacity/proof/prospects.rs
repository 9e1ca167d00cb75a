//! For a perceptron run that did not converge: whether it ever could have.

use perceptron_core::Exact;
use perceptron_lab::{Message, experiment::SampleOrder, message};

use super::{
    case::{Finding, verdict},
    obstacle,
    theorem::guarantee,
};
use crate::ui::Ui;

pub struct Prospects {
    pub advice: Vec<Message>,
    /// The output whose proof backs the advice, once there is one.
    pub output: Option<usize>,
}

fn skips_rows(ui: &Ui) -> bool {
    let Some(SampleOrder::Picked(order)) = &ui.experiment.training.order else { return false };
    let mut taken = vec![false; ui.experiment.data.inputs.len()];
    order.iter().for_each(|row| taken[row.to_usize()] = true);
    taken.contains(&false)
}

pub fn prospects(ui: &Ui) -> Prospects {
    let unproved = |why| Prospects { advice: vec![why], output: None };
    let outputs = ui.checked.network.last().units;
    let mut separable = Vec::new();
    for output in 0..outputs {
        let Some(verdict) = verdict(ui, output).ready() else {
            return unproved(message!("prospect-checking"));
        };
        let case = match &*verdict {
            Ok(case) => case,
            Err(why) => return unproved(why.clone()),
        };
        if let Finding::Separable { needs_ties, .. } = case.finding {
            separable.push((needs_ties, verdict.clone()));
            continue;
        }
        let never = match outputs {
            1 => message!("prospect-never"),
            _ => message!("prospect-never-output", name = ui.symbols.output(0, output)),
        };
        return Prospects { advice: vec![never, obstacle(ui, case)], output: Some(output) };
    }
    let could = |output, why: Option<Message>| Prospects {
        advice: [message!("prospect-could")].into_iter().chain(why).collect(),
        output: Some(output),
    };
    if skips_rows(ui) {
        return could(0, Some(message!("prospect-skipped-rows")));
    }
    let mut corrections = Exact::ZERO;
    for (output, (needs_ties, verdict)) in separable.iter().enumerate() {
        if *needs_ties {
            return could(output, Some(message!("prospect-needs-ties")));
        }
        match guarantee(ui, verdict, output).ready().as_deref() {
            Some(Some(guarantee)) => match &guarantee.bound {
                Some(bound) => corrections = corrections + bound,
                None => return could(output, Some(guarantee.warning())),
            },
            Some(None) => return could(output, Some(message!("proof-no-theorem"))),
            None => return could(output, None),
        }
    }
    could(0, Some(message!("prospect-more-epochs", count = ui.num(&corrections.into()).text)))
}
