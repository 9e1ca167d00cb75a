## Reading a table

table-workbook = This is a workbook or an archive, not a text table. Save it as CSV, or paste the cells.
table-too-large = The file is larger than the limit of { $limit } MB.
table-misfit = The file’s bytes do not fit the encoding { $text }. Choose the one that it was saved in: Excel’s plain CSV is GB18030 in Chinese Windows, and Windows-1252 in Western Windows.
table-damaged = The file is marked as { $text }, but some of its bytes do not fit that encoding. Save it again, or paste the cells.
table-unknown-encoding = There is no encoding called “{ $text }”.
table-empty = There is no table here: it is empty.
table-no-rows = The table has a header, but no rows of data.
table-open-quote = A quotation mark in row { $row } opens a cell and never closes it.
table-too-many-rows = The table has more than { $limit } rows, which is the limit.
table-too-many-columns = Row { $row } has more than { $limit } columns, which is the limit.
table-too-many-cells = The table has more than { $limit } cells, which is the limit.
table-short-header = The header in row { $row } has { $count } cells, but the rows below it have { $cells }. A name may be missing, or the separator may also stand inside the numbers.
table-ambiguous = Row { $row }, column { $column }: the mark in “{ $text }” could stand before decimals or between thousands. Say whether the decimal mark is a point or a comma.
table-long-row = Row { $row } has { $count } cells, but the table has { $expected } columns.
table-empty-cell = Row { $row }, column { $column } ({ $name }): the cell is empty.
table-not-a-number = Row { $row }, column { $column } ({ $name }): “{ $text }” is not a number.
table-no-inputs = Choose at least one column of numbers as an input.
table-too-many-inputs = At most { $limit } columns can be inputs.
table-no-good-rows = No row has a number in every input column and a target.
table-one-class = The column “{ $text }” holds only one class. Choose another target.
table-too-many-classes = The column “{ $text }” holds more than { $limit } classes. Choose another target, or fit it as numbers.
table-too-many-values = { $rows } rows of { $columns } inputs and targets are over the limit of { $limit } values. Choose fewer inputs.

## The dialog

import-open = Open a file
import-drop = or drop a CSV or TSV file here, or paste cells below
import-paste = Paste cells
import-placeholder = Paste from a spreadsheet, or type one sample to a line
import-limits = Up to { $rows } rows and { $size } MB. The data never leaves your browser.
import-pasted = Pasted cells
import-reading = Reading…
import-encoding = Encoding
import-read-as = Read as { $text }
import-separator = Separator
import-separator-name = { $separator ->
    [Tab] tab
    [Semicolon] semicolon
    [Comma] comma
    [AnyComma] full-width comma
    [Bar] bar
   *[Spaces] spaces
}
import-automatic = automatic
import-decimal = Decimal mark
import-point = Decimal point
import-comma = Decimal comma
import-header = The first row holds names
import-no-header = Read it without a header
import-size = { $rows } { $rows ->
    [one] row
   *[other] rows
}, { $columns } { $columns ->
    [one] column
   *[other] columns
}
import-skipped = { $count } { $count ->
    [one] line
   *[other] lines
} above the table skipped
import-preview = Preview of the table
import-row = Row
import-columns = Columns shown
import-role = Use of { $text }
import-input = input
import-target = target
import-unused = not used
import-target-is = The target holds
import-as-classes = classes
import-as-values = numbers to fit
import-class = { $text } ({ $count })
import-more = and { $count } more
import-lookalikes = The labels { $text } look alike, but are kept as two classes.
import-drop-rows = Leave out { $count ->
    [one] this row
   *[other] these { $count } rows
}
import-standardise = Standardise the inputs
import-keep = Keep the present network and training settings
import-apply = Import { $count } { $count ->
    [one] row
   *[other] rows
}
import-mend = Correct the file, or leave those rows out.
import-done = Imported { $count } { $count ->
    [one] row
   *[other] rows
}.
import-dropped = { $count } left out.
import-network = A { $shape } network now trains on the data with Adam.
import-held-out = { $count } rows are held out for testing.

## Imported data in the panels

data-standardised = By the training rows’ mean and standard deviation:
data-too-large = This table is too large for a link. To share or keep it, save the experiment as a file under Share.
data-other-classes = the others
data-class = Class
