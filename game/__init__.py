"""Ki Clash: the rules, the campaigns and the front ends."""
