hall-description = Eine weite Halle aus Stein. In einer Ecke hängt ein Skelett, und Stufen führen hinab ins Dunkel.
garden-description = Ein kleiner, ummauerter Garten, der schon lange sich selbst überlassen ist.
cellar-description = Ein niedriger, feuchter Keller.
