share-title = Share
share-heading = Title
share-task = Task
share-panels = Panels to show
share-setups = Starting points
share-locks = Lock against changes
share-lock = { $part ->
    [data] Data
    [network] Network
    [weights] Weights
    [rate] Learning rate
   *[rule] Rule
}
share-language = Language
share-own-language = The reader’s own
share-at-step = Open at step { $step }
share-preview = What students will see

share-link = Link
share-link-copy = Copy the link
share-iframe = Iframe, for Moodle or Canvas
share-iframe-copy = Copy the iframe
share-script = Script, for your own page
share-script-copy = Copy the script
share-script-note = Put perceptron-lab.js where the first line says.
share-copy = Copy
share-copied = Copied.
share-selected = Selected. Press Ctrl+C or ⌘C.
share-try = Try the link
share-packing = Packing…
share-too-large = Too large for a link or snippet. Download a file instead.
share-long-link = The link has { $count } characters, and some mail and chat programs will cut it off. A file is safer.
share-unstarted = Perceptron Lab has not started. It needs its script, JavaScript and a recent browser.

share-address = Site address
share-no-address = This needs the site’s web address.
share-address-needed = Enter the web address at which students can reach Perceptron Lab, or give them the offline page.
share-address-local = This address works only on this computer. Enter one that students can reach, or give them the offline page.
share-address-guessed = The link leads to the script’s folder, not to this page. It works only if the whole site is there, so try it first.

share-code = QR code of the link
share-enlarge = Enlarge
share-back = Back
share-save-code = Save
share-no-code = The link is too long for a QR code. Shorten the task or the data.
share-no-code-for-file = A phone cannot open a file on this computer. A QR code needs the site’s web address.

share-save-page = Download offline page
share-save-file = Download experiment file
share-open-file = Open a file…
share-files-note = The offline page needs no network.
share-no-script = The offline page could not be made, because perceptron-lab.js did not load. Check the network, and that this file is beside the site.

share-cut-off = The link is cut off or damaged. Copy the whole of it, or ask for it again.
share-too-long = The link unpacks to more than { $limit } MB. Ask for an experiment file instead.
share-bad-file = The file was not opened. { $text }
share-not-text = It is not an experiment file, or was not saved as UTF-8.
share-locked-file = Parts of this page are locked, so a file cannot replace its experiment.
share-locked = { $part ->
    [data] That would change the data, which are locked.
    [network] That would change the network, which is locked.
    [weights] That would change the weights, which are locked.
    [rate] That would change the learning rate, which is locked.
   *[rule] That would change the rule or its conventions, which are locked.
}
share-reset = Back to the experiment as it was handed out
