# The examples' own words, as their files have them.

