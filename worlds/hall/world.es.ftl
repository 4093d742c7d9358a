hall-description = Un amplio vestíbulo de piedra. En un rincón cuelga un esqueleto, y unos escalones bajan hacia la oscuridad.
garden-description = Un pequeño jardín tapiado, abandonado a su suerte desde hace mucho.
cellar-description = Un sótano bajo y húmedo.
