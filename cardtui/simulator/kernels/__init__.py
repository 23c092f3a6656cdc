"""The compiled loops. They know the order of events; every rule reaches them as a table.

A kernel plays many shoes side by side, one lane each, and takes them all through one stage of a round before
the next. Neighbouring steps then do not wait for each other, and the processor overlaps them.
"""
