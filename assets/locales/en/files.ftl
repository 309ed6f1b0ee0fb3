## What went wrong with a file. $cause is one of the clauses below.

file-unread = Cannot read { $file }: { $cause }.
file-unwritten = Cannot write { $file }: { $cause }.
file-text-unread = Cannot read the text: { $cause }.
file-at = at line { $line }, column { $column }, { $cause }
file-not-found = there is no such file
file-no-folder = there is no such folder
file-no-permission = permission is denied
file-read-only = it is read-only
file-is-folder = it is a folder
file-disk-full = the disk is full
file-system-error = the system reports “{ $detail }”
file-too-large = it is larger than the limit of { $limit } MiB
file-empty = it is empty
file-changed-meanwhile = another program changed it while this command ran; run the command again
file-busy = another command is still changing it; try again when that one has finished
file-not-text = it is not a text file, or it is damaged
file-not-utf8 = the text is not valid UTF-8; save it again in that encoding
file-not-a-project = it is not a Rackwright project
file-newer-format = it has format { $found }, from a newer Rackwright, and this version reads up to format { $known }
file-out-of-range = { $place } is { $found }, but must be from { $lowest } to { $highest }
file-repeated = { $place } holds { $what } twice
file-unknown-field = there is no field “{ $found }”; the fields here are { $known }
file-unknown-choice = there is no choice “{ $found }”; the choices here are { $known }
file-missing-field = the field “{ $field }” is missing
file-repeated-field = the field “{ $field }” appears twice
file-expected-price = an amount such as "1234.50" is expected
file-not-a-date = a date such as 2026-12-25 is expected, and “{ $found }” is none
file-not-base64 = a logo in Base64 is expected
file-ends-early = the text ends too early, so the file was probably cut short
file-expected-comma = a comma or a closing bracket is missing
file-expected-count = a whole number within the field’s range is expected
file-expected-number = a number is expected
file-expected-flag = true or false is expected
file-expected-text = text in double quotes is expected
file-expected-name = a name is expected
file-expected-colon = a colon is missing
file-expected-bracket = an opening bracket is expected
file-unclosed-quote = a quotation mark is never closed
file-trailing-text = there is text after the end of the project
file-text-unwritten = Cannot write the export: { $cause }.
file-not-a-folder = a file of that name is in the way
file-too-deep = brackets are nested more than { $limit } deep
file-too-many-links = the design has { $found } links, and an export lists at most { $limit }
file-too-many-rows = it would have { $found } rows, and a sheet holds { $limit }; export it as CSV instead
file-syntax = the text is not valid RON ({ $detail })
file-missing-columns = the header lacks the { $count ->
        [one] column
       *[other] columns
    } { $names }

## Cells of a table that cannot be read

sheet-ambiguous = column { $column } holds "{ $cell }", which could be { $one } or { $other }; write it without a thousands separator, or with a fourth decimal
sheet-repeated-column = two columns are called { $column }, and they disagree
sheet-overlong-row = the row has more cells than the header; put quotes around any cell that holds the separator

## Exported tables

csv-section = Section
csv-group = Group
csv-part = Part
csv-part-number = Part number
csv-description = Description
csv-length = Length (m)
csv-quantity = Quantity
csv-unit-price = Unit price ({ $currency })
csv-total = Total ({ $currency })
csv-price-basis = Price basis
csv-indicative = indicative
csv-assumed = assumed
csv-quoted = quoted
csv-unpriced = no price
csv-cable = Cable
csv-network = Network
csv-from-device = From device
csv-from-rack = From rack
csv-from-cage = From cage
csv-from-port = From port
csv-to-device = To device
csv-to-rack = To rack
csv-to-cage = To cage
csv-to-port = To port
csv-speed = Speed (Gb/s)
csv-pieces = Pieces
csv-from-module = From module
csv-to-module = To module
csv-uplink = uplink
csv-fabric-manager = Fabric manager
csv-from-group = From group
csv-to-group = To group

## A measure of a field that is beyond its limits

place-count = the number of { $path }
place-devices = the number of devices in { $path }
place-bytes = the size of { $path } in bytes
place-capitals = the number of capital letters in { $path }
place-embedded = the sum of { $path } embedded in one price
place-alike = the number of like parts in { $path }
