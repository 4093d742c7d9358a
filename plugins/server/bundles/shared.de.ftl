shared_join-arrive = {A($actor)} betritt das Spiel.
shared_leave = {$actor} verlässt das Spiel.
shared_emote = Die anderen sehen deinen Namen und: {$words}
shared_emote-others = {$actor} {$words}
shared_free_will = Mitspielenden kann niemand Befehle geben.
game-over = Das Spiel ist vorbei. Du kannst noch mit den anderen reden, bis die Spielleitung ein neues beginnt.
