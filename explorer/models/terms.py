"""A probability as a sum, in the form that a person would check by hand."""

from dataclasses import dataclass

from explorer.base.messages import Message, tr


@dataclass(frozen=True)
class Term:
    """One of the amounts that add up to a probability: `weight` times this source's own `estimate`.

    Where the estimate comes from counts, it is (count - discount) / total.
    """

    source: Message
    weight: float
    estimate: float
    count: int | None = None
    discount: float | None = None
    total: int | None = None

    @property
    def value(self) -> float:
        return self.weight * self.estimate

    @property
    def arithmetic(self) -> str:
        if self.total is None:
            estimate = f"{self.estimate:.4g}"
        elif not self.total:
            return tr("context never seen")
        elif self.discount:
            sign = "−" if self.discount > 0 else "+"
            estimate = f"({self.count:,} {sign} {abs(self.discount):.4g}) / {self.total:,}"
        else:
            estimate = f"{self.count:,} / {self.total:,}"
        return estimate if self.weight == 1 else f"{self.weight:.4g} × {estimate}"
