"""What lies where on the felt. It is pure: a `Sight` and a size give a scene."""
