//! The slope where the run stands, and the gradient step and Newton's step from there.

use maud::{Markup, html};
use perceptron_core::{Exact, Reduce, Rule};
use perceptron_lab::{
    Value,
    landscape::{Landscape, Neighbourhood},
    message,
};

use super::{View, axes, start, weights_now};
use crate::{
    Workbench,
    panels::descent::{is_linear, is_plain, matrix, settled, takes_whole_set},
    plot::{Ink, Mark, Plot, Point, geometry::between},
    text::Formula,
    ui::Ui,
};

const NEWTON: Ink = Ink::Class(3);

pub struct Here {
    at: Point,
    around: Neighbourhood,
    /// η, over the number of samples where a batch is averaged.
    rate: f64,
}

impl Here {
    pub fn find(ui: &Ui, axes: [usize; 2]) -> Option<Self> {
        if ui.checked.rule() != Rule::Backprop {
            return None;
        }
        let (checked, weights) = (ui.checked.clone(), weights_now(ui));
        let at = axes.map(|place| weights[place]);
        let key = (ui.bench.revision(), ui.frame.position, axes);
        let later = ui.bench.cache.later("slope", key, async move |pace| {
            let mut landscape = Landscape::new(&checked, &checked.rows.training, pace).await?;
            Some(landscape.around(&weights, axes, pace).await)
        });
        let (mut around, training) = ((*later.ready()?)?, &ui.experiment.training);
        // A slope that the last bits of the weights account for is no slope.
        for (slope, [across, upwards]) in around.gradient.iter_mut().zip(around.hessian) {
            if slope.abs() <= f64::EPSILON * ((across * at[0]).abs() + (upwards * at[1]).abs()) {
                *slope = 0.0;
            }
        }
        let averaged = training.reduce == Some(Reduce::Mean);
        let share = if averaged { ui.experiment.batch_size() as f64 } else { 1.0 };
        let rate = training.rate_at(ui.frame.position + 1).to_f64() / share;
        let mut numbers = around.hessian.as_flattened().iter().chain(&around.gradient);
        numbers.all(|number| number.is_finite()).then_some(Self { at, around, rate })
    }

    fn gradient_step(&self) -> Point {
        self.around.gradient.map(|slope| -self.rate * slope)
    }

    fn after(&self, step: Point) -> Point {
        [0, 1].map(|axis| self.at[axis] + step[axis])
    }

    /// The bottom of a quadratic bowl. From very far out, Newton's step is mostly rounding.
    pub fn minimum(&self, ui: &Ui) -> Option<Point> {
        let exact = is_linear(ui.checked) && self.at.iter().all(|weight| weight.abs() < 1e4);
        self.around.newton_step().filter(|_| exact).map(|step| self.after(step))
    }

    /// The two steps, where they are long enough to see.
    pub fn arrows(&self, ui: &Ui, plot: &Plot) -> Vec<Mark> {
        let steps = [
            (self.around.newton_step(), NEWTON, ui.t("slope-newton"), 0.6),
            (Some(self.gradient_step()), Ink::Accent, ui.t("slope-gradient"), 1.0),
        ];
        let arrow = |(step, ink, text, part): (Option<Point>, Ink, String, f64)| {
            let (from, step) = (self.at, step?);
            let length = libm::hypot(step[0] / plot.x.span(), step[1] / plot.y.span());
            let along = |part: f64| between(from, self.after(step), part);
            let offset = [0.0, if step[1] > 0.0 || ink == NEWTON { -13.0 } else { 13.0 }];
            (length > 0.025).then(|| {
                [
                    Mark::Arrow { from, to: along((5.0 / length).min(1.0)), ink },
                    Mark::Label { at: along(part.min(0.4 / length)), offset, text, ink: Ink::Text },
                ]
            })
        };
        steps.into_iter().filter_map(arrow).flatten().collect()
    }
}

fn pair(point: Point) -> Vec<Value> {
    settled(&point).into_iter().map(Value::Float).collect()
}

fn line(ui: &Ui, start: &str, point: Point) -> Formula {
    ui.formula().sym(start).equals_vector(&pair(point))
}

fn newton(ui: &Ui, here: &Here, axes: [usize; 2]) -> Markup {
    let hessian = settled(here.around.hessian.as_flattened());
    let rows: Vec<_> = hessian.chunks(2).map(|row| pair([row[0], row[1]])).collect();
    let step = here.around.newton_step();
    let verdict = match step {
        None => "slope-singular",
        Some(_) if !here.around.is_bowl() => "slope-not-bowl",
        Some(_) if is_linear(ui.checked) => "slope-quadratic",
        Some(_) => "slope-bowl",
    };
    let landing = step.map(|step| here.after(step)).filter(|at| at.iter().all(|w| w.abs() < 1e9));
    let jump = move |bench: &mut Workbench| {
        bench.end_gesture();
        landing.inspect(|at| start::set(bench, axes, at.map(|weight| Exact::rounded(weight, 4))));
        bench.end_gesture();
        bench.go_to(0);
    };
    html! {
        (matrix::whole(ui, "H", &rows))
        @if let Some(step) = step {
            p.formula { span.lead { (ui.t("slope-newton")) } (line(ui, "−H^[−1]∇E", step)) }
        }
        p.note { (ui.prose(&message!(verdict))) }
        @if landing.is_some() && !ui.is_locked("weights") {
            div.line.small { (ui.button(ui.t("slope-jump"), jump)) }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let Some(axes) = axes(ui).filter(|_| ui.checked.rule() == Rule::Backprop) else {
        return html! {};
    };
    let (here, shown) = (Here::find(ui, axes), ui.bench.local::<View>().newton);
    let names = format!("({}, {})", ui.symbols.weight(axes[0]), ui.symbols.weight(axes[1]));
    let averaged = ui.experiment.training.reduce == Some(Reduce::Mean);
    let step = match ui.experiment.batch_size() {
        count if averaged && count > 1 => format!("−η∇E/{count}"),
        _ => "−η∇E".into(),
    };
    let tools = ui.checkbox(ui.t("slope-show-newton"), shown, |bench, shown| {
        bench.update_local(|view: &mut View| view.newton = shown);
    });
    let body = html! {
        @if let Some(here) = here {
            div {
                p.formula {
                    (line(ui, &names, here.at)) ", "
                    (ui.formula().sym("E").equals(&Value::Float(here.around.error)))
                }
                p.formula { (line(ui, "∇E", here.around.gradient)) }
                p.formula { span.lead { (ui.t("slope-gradient")) } (line(ui, &step, here.gradient_step())) }
            }
            @if !(is_plain(&ui.experiment.training) && takes_whole_set(ui)) {
                p.note { (ui.t("slope-other-step")) }
            }
            @if shown { (newton(ui, &here, axes)) }
        } @else {
            p.hint { (ui.t(if ui.bench.is_busy() { "descent-pending" } else { "slope-overflow" })) }
        }
    };
    ui.panel("slope", &ui.t("slope-title"), tools, body)
}
