//! Builds a formula's tree, with one function for each line of the grammar:
//!
//! ```text
//! sum     = product { (+ | −) product }
//! product = signed { (× | ÷ | nothing) signed }
//! signed  = (+ | −) signed | power
//! power   = value [ raised digits | ^ signed ]
//! value   = number | input | ( sum ) | function ( sum )
//! ```

use alloc::{boxed::Box, vec::Vec};

use super::{
    Expression, ExpressionError, ExpressionErrorKind as Kind, Function, Node, Operator,
    tokens::Token,
};
use crate::Exact;

type Parsed = Result<Node, ExpressionError>;

struct Parser {
    tokens: Vec<(usize, Token)>,
    next: usize,
    depth: usize,
}

pub(super) fn parse(tokens: Vec<(usize, Token)>) -> Parsed {
    let mut parser = Parser { tokens, next: 0, depth: 0 };
    let tree = parser.sum()?;
    match parser.peek() {
        (_, Token::End) => Ok(tree),
        (position, _) => Err(Kind::UnmatchedParenthesis.at(position)),
    }
}

fn number(value: Exact) -> Node {
    let float = value.to_f64();
    Node::Number(value, float)
}

/// Joins two trees, unless the result's exact values would be too long to work out.
fn join(operator: Operator, left: Node, right: Node, position: usize) -> Parsed {
    let too_large = Kind::PowerTooLarge.at(position);
    let exponent = if operator == Operator::Power { right.exact(&[]) } else { None };
    let node = match exponent.filter(|exponent| exponent.to_rational().is_int()) {
        Some(whole) => {
            let short = whole.to_integer().and_then(|whole| i16::try_from(whole).ok());
            Node::WholePower(Box::new(left), short.ok_or(too_large)?.into())
        }
        None => Node::Binary(operator, Box::new(left), Box::new(right)),
    };
    if node.degree() > Expression::MAX_DEGREE { Err(too_large) } else { Ok(node) }
}

impl Parser {
    fn peek(&self) -> (usize, Token) {
        self.tokens[self.next].clone()
    }

    /// Steps over the next token if it is the one given.
    fn accept(&mut self, token: Token) -> bool {
        let found = self.tokens[self.next].1 == token;
        self.next += usize::from(found);
        found
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while let (position, Token::Operator(operator)) = self.peek() {
            self.next += 1;
            sum = join(operator, sum, self.product()?, position)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.signed()?;
        loop {
            let (position, token) = self.peek();
            let operator = match token {
                Token::Operator(Operator::Add | Operator::Subtract) | Token::Close | Token::End => {
                    return Ok(product);
                }
                Token::Number(_) => return Err(Kind::ExpectedOperator.at(position)),
                Token::Operator(operator @ (Operator::Multiply | Operator::Divide)) => {
                    self.next += 1;
                    operator
                }
                _ => Operator::Multiply,
            };
            product = join(operator, product, self.signed()?, position)?;
        }
    }

    /// Every kind of nesting passes through here, so the depth is counted here.
    fn signed(&mut self) -> Parsed {
        if self.depth > Expression::MAX_DEPTH {
            return Err(Kind::TooDeep.at(self.peek().0));
        }
        self.depth += 1;
        let node = if self.accept(Token::Operator(Operator::Subtract)) {
            Node::Call(Function::Negate, Box::new(self.signed()?))
        } else if self.accept(Token::Operator(Operator::Add)) {
            self.signed()?
        } else {
            self.power()?
        };
        self.depth -= 1;
        Ok(node)
    }

    fn power(&mut self) -> Parsed {
        let base = self.value()?;
        let (position, token) = self.peek();
        let exponent = match token {
            Token::Superscript(exponent) => {
                self.next += 1;
                number(exponent)
            }
            _ if self.accept(Token::Operator(Operator::Power)) => self.signed()?,
            _ => return Ok(base),
        };
        join(Operator::Power, base, exponent, position)
    }

    fn value(&mut self) -> Parsed {
        let (position, token) = self.peek();
        if token == Token::Open {
            return self.parenthesised();
        }
        self.next += 1;
        match token {
            Token::Number(value) => Ok(number(value)),
            Token::Irrational(value) => Ok(Node::Irrational(value)),
            Token::Input(index) => Ok(Node::Input(index)),
            Token::Function(function) => Ok(Node::Call(function, Box::new(self.parenthesised()?))),
            _ => Err(Kind::ExpectedValue.at(position)),
        }
    }

    fn parenthesised(&mut self) -> Parsed {
        let position = self.peek().0;
        if !self.accept(Token::Open) {
            return Err(Kind::ExpectedParenthesis.at(position));
        }
        let inner = self.sum()?;
        self.accept(Token::Close).then_some(inner).ok_or(Kind::UnmatchedParenthesis.at(position))
    }
}
