### Model-written, and not reviewed by native speakers.

## rooms.toml

# kind-kitchen-description = Daylight falls across a floor of worn tiles, and the air still smells of this morning's toast. Somebody has wiped every surface with care, but the ceiling has darkened with many years of steam and smoke.
kind-kitchen-description = La luz del día cae sobre un suelo de baldosas gastadas, y el aire huele todavía a las tostadas de esta mañana. Alguien lo ha limpiado todo con esmero, pero el techo está oscurecido por muchos años de vapor y de humo.

# kind-pantry-description = This is a cool, cramped room with whitewashed walls and a single slit of a window. It smells of spice and dry earth, and the stone floor has been worn into a hollow by people coming and going.
kind-pantry-description = Es un cuarto fresco y estrecho, de paredes encaladas, con una sola rendija por ventana. Huele a especias y a tierra seca, y el suelo de piedra se ha ido ahuecando de tanto ir y venir.

# kind-hall-description = The floorboards of this long hall creak at every step. Pale squares on the striped wallpaper show where pictures used to hang, and a cold draught finds its way in from somewhere near the ground.
kind-hall-description = Las tablas de este largo recibidor crujen a cada paso. Unos recuadros pálidos en el papel de rayas indican dónde hubo cuadros, y una corriente fría se cuela por algún sitio, a ras del suelo.

# kind-living_room-description = This is the largest room in the house, and the most comfortable. Dust drifts through the light from a broad window, and the walls have been painted in a warm shade that makes every hour feel like evening.
kind-living_room-description = Es la habitación más grande de la casa, y la más cómoda. El polvo flota en la luz de un ventanal, y las paredes están pintadas de un tono tan cálido que a cualquier hora parece que atardece.

# kind-bedroom-description = The ceiling slopes low over this quiet room, and the light that reaches it is soft and sleepy. There is a faint scent of lavender in the air. The noises of the rest of the house seem a long way off.
kind-bedroom-description = El techo baja inclinado sobre este cuarto tranquilo, al que llega una luz suave y soñolienta. Hay en el aire un leve aroma de lavanda. Los ruidos del resto de la casa parecen venir de muy lejos.

# kind-bathroom-description = Glossy tiles cover the walls from floor to ceiling, so that the smallest sound has an echo. The air is warm and damp, as if someone had only just left, and water drips slowly somewhere out of sight.
kind-bathroom-description = Unos azulejos brillantes cubren las paredes de arriba abajo, de modo que el menor ruido tiene eco. El aire está tibio y húmedo, como si alguien acabara de salir, y en algún rincón gotea despacio el agua.

# kind-utility_room-description = Nobody has ever tried to make this room look pretty. Pipes run along its bare brick walls, knocking now and then as they cool, and the concrete floor slopes gently down towards a drain in the middle.
kind-utility_room-description = Nadie ha intentado nunca que este cuarto quede bonito. Por las paredes de ladrillo desnudo corren tuberías que golpetean al enfriarse, y el suelo de cemento baja suavemente hacia un desagüe que hay en el centro.

# kind-patio-description = High walls shelter this patio from the wind, and hold the warmth of the sun until late in the day. Moss has crept into every crack between the stones, and sparrows are quarrelling up on the roof.
kind-patio-description = Unos muros altos resguardan este patio del viento y conservan el calor del sol hasta bien entrada la tarde. El musgo se ha metido en todas las juntas de las piedras, y los gorriones riñen en el tejado.

# kind-garden-description = A gravel path winds through grass that should have been mown weeks ago. Bees work their way along the hedge, and the soil is still dark and soft from the rain that fell during the night.
kind-garden-description = Un sendero de grava serpentea entre una hierba que debió cortarse hace semanas. Las abejas recorren el seto flor por flor, y la tierra sigue oscura y blanda por la lluvia de esta noche.

# kind-street-description = The street is lined with houses that all look much the same. There is no traffic at this time of day, and nothing moves except a few dry leaves, which the wind is pushing along the edge of the pavement.
kind-street-description = A ambos lados de la calle se alinean casas casi iguales. A esta hora no hay tráfico, y solo se mueven unas hojas secas que el viento empuja por el borde de la acera.

# kind-shop-description = This little corner shop is brightly lit and perfectly silent. The owner has gone out to lunch, and trusts the regular customers to help themselves to what they need and settle up at the end of the week.
kind-shop-description = Esta tiendecita de barrio está muy iluminada y en completo silencio. El dueño ha salido a comer, y confía en que los clientes de siempre se sirvan lo que necesiten y paguen al final de la semana.

## fixtures.toml

# kind-cabinet-appearance = Over to one side, {A($self)} {-stand} wide open.
kind-cabinet-appearance = A un lado {-hay} {A($self)}, {AGREE("abierto", $self)} de par en par.

# kind-cabinet-appearance-2 = Over to one side, {A($self)} {-stand} firmly shut.
kind-cabinet-appearance-2 = A un lado {-hay} {A($self)}, bien {AGREE("cerrado", $self)}.

# kind-chest-appearance = In a corner there {-be} {A(NOM($self))}, which someone has left open.
kind-chest-appearance = En un rincón {-hay} {A($self)} que alguien ha dejado {AGREE("abierto", $self)}.

# kind-chest-appearance-2 = In a corner there {-be} {A(NOM($self))}, which someone has closed.
kind-chest-appearance-2 = En un rincón {-hay} {A($self)} que alguien ha dejado {AGREE("cerrado", $self)}.

# kind-surface-appearance = Within easy reach there {-be} {A(NOM($self))}.
kind-surface-appearance = Al alcance de la mano {-hay} {A($self)}.

# kind-surface-appearance-2 = Within easy reach there {-be} {A(NOM($self))}, with nothing on it.
kind-surface-appearance-2 = Al alcance de la mano {-hay} {A($self)}, sin nada encima.

# kind-fixture-appearance = {A($self)} {-take} up a good deal of the space.
kind-fixture-appearance = {A($self)} {-ocupar} buena parte del espacio.

# kind-fitting-appearance = {A($self)} {-have} clearly been here for many years.
kind-fitting-appearance = {A($self)} {-llevar} aquí muchos años, a juzgar por su aspecto.

# kind-ornament-appearance = A little further off, {$actor} {-notice} {A($self)}.
kind-ornament-appearance = Un poco más allá, {$actor} {-ver} {A($self)}.
