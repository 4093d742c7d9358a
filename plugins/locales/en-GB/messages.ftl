cancel = Right you are.
ask_for-lacking = {$person} {-have} not got {$thing} to give.
