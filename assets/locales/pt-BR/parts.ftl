# Catalog names that hold words or decimals. A part is translated only while it has the name given here.

