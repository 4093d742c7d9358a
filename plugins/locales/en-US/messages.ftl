cancel = Okay.
negated = Okay, nothing is done.
repair = {$actor} {-see} nothing to fix on {$thing}.
sorry = {$actor} {-apologize} to {$person}.
wave_thing = {$actor} {-wave} {$thing} around, to no effect.
