"""cardtui daily"""

from datetime import date, datetime

import click

from cardtui.cli.play import launch, look_options
from cardtui.engine.errors import BadInput


@click.command()
@click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="A past day, as practice."
)
@look_options
def daily(day: datetime | None) -> None:
    """Play today's twenty rounds, the same for everyone."""
    if day and day.date() > date.today():
        raise BadInput(f"The shoe of {day.date()} is not out yet: today is {date.today()}.")
    launch("daily", date=day.date() if day else None)
