"""`python -m kiclash`, for when pip's folder of commands is not on the PATH."""

from kiclash import main

main()
