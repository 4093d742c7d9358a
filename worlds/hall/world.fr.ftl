hall-description = Un vaste hall de pierre. Un squelette pend dans un coin, et des marches s'enfoncent dans le noir.
garden-description = Un petit jardin clos de murs, à l'abandon depuis longtemps.
cellar-description = Une cave basse et humide.
