"""One attack, from its price to its last consequence."""
