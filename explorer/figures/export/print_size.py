"""The size of a figure on paper."""

from dataclasses import dataclass

from explorer.base.errors import LexiscopeError

PRINT_DPI = 300
PRINT_POINTS = 8  # the size of type that journals ask for in a figure
CM_AN_INCH = 2.54
SMALLEST_CM, LARGEST_CM = 3, 120
LOWEST_DPI, HIGHEST_DPI = 96, 1200


@dataclass(frozen=True)
class PrintSize:
    width: float  # centimetres
    height: float
    dpi: int = PRINT_DPI

    def __post_init__(self) -> None:
        sides_fit = all(SMALLEST_CM <= side <= LARGEST_CM for side in (self.width, self.height))
        if not sides_fit or not LOWEST_DPI <= self.dpi <= HIGHEST_DPI:
            raise LexiscopeError(
                "A figure in print needs sides of {least} to {most} cm, and {lowest} to {highest} dots per inch.",
                least=SMALLEST_CM,
                most=LARGEST_CM,
                lowest=LOWEST_DPI,
                highest=HIGHEST_DPI,
            )

    def pixels(self, dpi: float) -> tuple[int, int]:
        return round(self.width / CM_AN_INCH * dpi), round(self.height / CM_AN_INCH * dpi)
