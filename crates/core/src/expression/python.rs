//! A formula as Python, in which `x` is one sample's inputs and `np` is NumPy.

use alloc::{format, string::String};

use super::{Expression, Function, Node, Operator};

impl Expression {
    /// With `exact`, constants are written as `Fraction`s.
    pub fn python(&self, exact: bool) -> String {
        self.0.python(exact)
    }
}

impl Node {
    fn python(&self, exact: bool) -> String {
        let operand = |node: &Self| match node {
            Self::Binary(..) | Self::WholePower(..) | Self::Call(Function::Negate, _) => {
                format!("({})", node.python(exact))
            }
            Self::Number(value, _) if value.sign().is_lt() => format!("({})", node.python(exact)),
            _ => node.python(exact),
        };
        match self {
            Self::Number(value, _) if exact => format!("Fraction(\"{value}\")"),
            Self::Number(_, value) | Self::Irrational(value) => format!("{value:?}"),
            Self::Input(index) => format!("x[{index}]"),
            Self::Call(function, inner) => {
                let name = match function {
                    Function::Negate => return format!("-{}", operand(inner)),
                    Function::Abs => "abs",
                    Function::Sin => "np.sin",
                    Function::Cos => "np.cos",
                    Function::Exp => "np.exp",
                };
                format!("{name}({})", inner.python(exact))
            }
            Self::WholePower(base, exponent) => format!("{} ** {exponent}", operand(base)),
            Self::Binary(operator, left, right) => {
                let sign = match operator {
                    Operator::Add => "+",
                    Operator::Subtract => "-",
                    Operator::Multiply => "*",
                    Operator::Divide => "/",
                    Operator::Power => "**",
                };
                format!("{} {sign} {}", operand(left), operand(right))
            }
        }
    }
}
