cancel = No worries.
negated = No worries, nothing is done.
repair = {$actor} {-see} nothing to fix on {$thing}.
