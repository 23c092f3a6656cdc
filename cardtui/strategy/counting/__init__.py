"""Card counting as plain values: a system, its indices, a ramp, and the counter who uses all three."""

from cardtui.strategy.counting.counter import Counter
from cardtui.strategy.counting.indices import Index, Indices
from cardtui.strategy.counting.published import published_indices
from cardtui.strategy.counting.ramp import DEFAULT_RAMP, Ramp, default_ramp, parse_ramp
from cardtui.strategy.counting.system import MOST_COUNTS, System, count_text, parse_count
from cardtui.strategy.counting.systems import HILO, SYSTEMS, find_system, parse_system, system_named

__all__ = [
    "DEFAULT_RAMP",
    "HILO",
    "MOST_COUNTS",
    "SYSTEMS",
    "Counter",
    "Index",
    "Indices",
    "Ramp",
    "System",
    "count_text",
    "default_ramp",
    "find_system",
    "parse_count",
    "parse_ramp",
    "parse_system",
    "published_indices",
    "system_named",
]
