"""Each option's declaration, and the named rulesets."""
