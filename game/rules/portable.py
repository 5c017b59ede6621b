"""Powers and logarithms that come out the same, to the last bit, on every Python and platform.

A choice between two near-equal plans turns on that bit, and the rest of a seeded bout with it. `**`, `exp`
and `log` call the platform's maths library, and `sum` of floats changed in Python 3.12. These use only
operations that IEEE 754 fixes. Add floats with `math.fsum`, which is exact.
"""

from math import frexp, ldexp

LN2 = 0.6931471805599453
_EXP_TERMS = tuple(range(13, 0, -1))
_LOG_TERMS = tuple(range(31, 0, -2))


def exp(x: float) -> float:
    halvings = round(x / LN2)
    rest, total = x - halvings * LN2, 1.0
    for n in _EXP_TERMS:
        total = 1 + total * rest / n
    return ldexp(total, halvings)


def log(x: float) -> float:
    """For x above 0."""
    fraction, twos = frexp(x)
    fraction, twos = 2 * fraction, twos - 1
    ratio, total = (fraction - 1) / (fraction + 1), 0.0
    for n in _LOG_TERMS:
        total = 1 / n + total * ratio * ratio
    return 2 * ratio * total + twos * LN2


def raised(base: float, exponent: float) -> float:
    """The base may be 0 or less only if the exponent is an int."""
    if not isinstance(exponent, int):
        return exp(exponent * log(base))
    if exponent < 0:
        return 1 / raised(base, -exponent)
    result = 1.0
    while exponent:
        if exponent & 1:
            result *= base
        base, exponent = base * base, exponent >> 1
    return result
