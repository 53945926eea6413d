export const SIEGE_REFUSALS = {
  'no-such-work': ['There is no fortification called “{work}”.', 'No hay ninguna fortificación llamada «{work}».'],
  'work-id-taken': [
    '“{work}” is the id of another fortification, or of one of its sections.',
    '«{work}» ya es el identificador de otra fortificación o de uno de sus tramos.',
  ],
  'work-off-table': ['{work}: it runs off the table.', '{work}: se sale de la mesa.'],
  'line-too-short': [
    '{work}: its ends are {actualLength} apart, and a line must be at least {limitLength} long.',
    '{work}: sus extremos distan {actualLength}, y una línea debe medir al menos {limitLength}.',
  ],
  'too-many-sections': [
    'The fortifications make {actual} sections, and a table holds {limit} at most.',
    'Las fortificaciones suman {actual} tramos, y una mesa admite {limit} como máximo.',
  ],
  'work-covered': [
    '{work}: towers, gates or bridges cover all of it, so nothing of it is left.',
    '{work}: las torres, puertas o puentes ocupan todo su largo y no queda nada.',
  ],
  'owner-unknown': [
    '{work}: its owner, “{other}”, is neither a player nor a team.',
    '{work}: su dueño, «{other}», no es un jugador ni un equipo.',
  ],
  'gate-outside-wall': [
    '{work}: this gate is not in a wall. Each of its ends must lie on a palisade, a rampart or a tower.',
    '{work}: esta puerta no está en un muro. Cada extremo debe quedar sobre una empalizada, una muralla o una torre.',
  ],
  'only-gates-open': ['{work}: only a gate can be open.', '{work}: solo una puerta puede estar abierta.'],
  'bridge-too-short': [
    '{work}: the bridge does not reach from bank to bank, across all its width.',
    '{work}: el puente no llega de orilla a orilla en todo su ancho.',
  ],
  'over-the-parapet': [
    '{unit}: the unit hangs over the outer face of {work}. Move it back until it is level with that face.',
    '{unit}: la unidad sobresale por la cara exterior de {work}. Retírala hasta dejarla a ras de esa cara.',
  ],
  'cannot-climb': [
    '{unit}: {work} is only for Small and Medium troops on foot. Horses, beasts, monsters and heavy machines do not climb.',
    '{unit}: a {work} solo suben tropas a pie Pequeñas o Medianas. Los caballos, las bestias, los monstruos y las máquinas pesadas no trepan.',
  ],
  'no-ladders': [
    '{unit}: with no ladders, and no siege tower at hand, there is no way up {work}.',
    '{unit}: sin escalas ni una torre de asedio cerca, no hay forma de subir a {work}.',
  ],
  'too-high': [
    '{work}: no ladder gets up a tower or over a gate. Breach it, or come at it from inside.',
    '{work}: las escalas no sirven contra torres ni puertas. Abre brecha o llega desde dentro.',
  ],
  'nothing-to-climb': ['{work}: there is nothing to climb.', '{work}: no hay nada que escalar.'],
  'no-room-on-wall': ['{work}: there is no room there for {unit}.', '{work}: ahí no hay sitio para {unit}.'],
  'wall-guarded': [
    'No ladder stays up within {limitLength} of {other}. Attack that unit, or climb further off.',
    'Ninguna escala aguanta a menos de {limitLength} de {other}. Ataca a esa unidad o escala más lejos.',
  ],
  'not-at-foot': [
    'The unit must be within {limitLength} of {work}, and is {actualLength} away.',
    'La unidad debe estar a {limitLength} o menos de {work}, y está a {actualLength}.',
  ],
  'work-fallen': ['{work}: the way is already open.', '{work}: el paso ya está abierto.'],
  'work-behind': ['{work} is outside the unit’s front arc.', '{work} queda fuera del arco frontal de la unidad.'],
  'too-hard': [
    '{work}: these attacks only scratch it. Their average damage must beat its hardness of {limit}.',
    '{work}: estos ataques apenas hacen mella. Su daño medio debe superar la dureza, que es {limit}.',
  ],
  'bridge-in-use': [
    '{work}: a bridge cannot be harmed with {other} on it.',
    '{work}: no se puede dañar un puente con {other} encima.',
  ],
  'inside-least-range': [
    'The target is {actualLength} away, and this weapon cannot shoot nearer than {limitLength}.',
    'El objetivo está a {actualLength}, y esta arma no puede disparar a menos de {limitLength}.',
  ],
  unloaded: [
    '{unit}: still loading, and ready in round {limit}.',
    '{unit}: aún está cargando; podrá disparar en el asalto {limit}.',
  ],
  'machine-cannot-charge': ['{unit}: a war machine never charges.', '{unit}: una máquina de guerra nunca carga.'],
} as const;
