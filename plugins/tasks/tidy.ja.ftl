### Model-written, and not reviewed by native speakers.

## tidy.toml

# title = A Place for Everything
title = あるべき場所へ

# intro = Things have been left lying about this house. Pick up each one, and put it where it belongs.
intro = この家には物が散らかっている。一つずつ拾って、あるべき場所に片付けよう。

# Can also use $source
# settled = {$thing} {-be} already in the right place.
settled = {$thing}はもう正しい場所に{VERB("ある")}。

# misplaced = Nobody would think of looking for {$thing} there, so the house is no tidier than before.
misplaced = {$thing}をそんなところで探す人はいない。これでは片付いたことにならない。

# tidied = That is just the place for {$thing}. {$astray ->
#         [0] Everything has been put away.
#         [1] One more thing is still out of place.
#        *[other] {$astray} more things are still out of place.
#     }
tidied = そこが{$thing}の定位置だ。{$astray ->
        [0] これで全部片付いた。
       *[other] 片付いていない物は、あと{$astray}個。
    }

# Can also use $thing
# eaten = That was meant to be put away.
eaten = それは片付けるはずの物だった。
