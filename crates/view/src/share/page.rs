//! A single HTML file that holds the whole site, and opens on given attributes.

use perceptron_lab::{Message, message};

use super::{Names, snippets::attributes};
use crate::Workbench;

/// As `www/index.html` has it.
const ELEMENT: &str = "<perceptron-lab site";

type Recipient = Box<dyn FnOnce(&mut Workbench, Result<String, Message>)>;

/// A page that waits for the host to bring the blank one, which may have to be fetched.
pub struct PageOrder {
    names: Names,
    recipient: Recipient,
}

impl Workbench {
    /// Makes a page whose element has these attributes, and hands it to `recipient`.
    pub fn order_page(
        &mut self,
        names: Names,
        recipient: impl FnOnce(&mut Self, Result<String, Message>) + 'static,
    ) {
        self.sharing.order = Some(PageOrder { names, recipient: Box::new(recipient) });
    }

    /// Whether the host is to call [`Self::deliver_page`].
    pub fn wants_page(&self) -> bool {
        self.sharing.order.is_some()
    }

    /// Takes the text of `perceptron-lab.html`, if it could be had.
    pub fn deliver_page(&mut self, blank: Option<&str>) {
        let Some(PageOrder { names, recipient }) = self.sharing.order.take() else { return };
        let element = format!("{ELEMENT}{}", attributes(&names, " "));
        let page = blank.map(|blank| blank.replacen(ELEMENT, &element, 1));
        recipient(self, page.ok_or(message!("share-no-script")));
    }
}
