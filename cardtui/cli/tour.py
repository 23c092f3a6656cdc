"""cardtui tour"""

import click

from cardtui.cli.options import seed_option
from cardtui.cli.play import launch, look_options


@click.command()
@seed_option
@look_options
def tour(seed: int | None) -> None:
    """Play the Tour: six rooms, with perks that bend the rules.

    Resumes the run that you left, or starts one. A seed fixes the doors, the offers and the cards.
    """
    launch("tour", seed=seed)
