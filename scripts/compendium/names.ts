import type { Icon } from '../../src/armies/icons.ts';

// Each creature's Spanish name and silhouette, model-labelled. An entry is `english = spanish`, or one word for both;
// an irregular plural follows a slash.

type Pairs = readonly (readonly [string, string])[];

const pairs = (list: string): Pairs => list.split(', ').map((each) => each.split(':') as [string, string]);
const each = (list: string, entry: (en: string, es: string) => string): string =>
  pairs(list)
    .map(([en, es]) => entry(en, es))
    .join(';');

const COLOURS =
  'black:negro, blue:azul, brass:de oropel, bronze:de bronce, copper:de cobre, gold:de oro, green:verde, red:rojo, silver:de plata, white:blanco';
const SIZES =
  'tiny:menudo, small:pequeño, medium:mediano, large:grande, huge:enorme, gargantuan:gargantuesco, colossal:colosal';
const SIZES_FEMININE =
  'tiny:menuda, small:pequeña, medium:mediana, large:grande, huge:enorme, gargantuan:gargantuesca, colossal:colosal';
const HEADS = 'five:cinco, six:seis, seven:siete, eight:ocho, nine:nueve, ten:diez, eleven:once, twelve:doce';
const LEVELS = '1st:1, 2nd:2, 3rd:3, 4th:4, 5th:5, 6th:6, 7th:7, 8th:8, 9th:9';
const MEPHITS =
  'air:aire, dust:polvo, earth:tierra, fire:fuego, ice:hielo, magma:magma, ooze:cieno, salt:sal, steam:vapor, water:agua';
const GRADES =
  'small:pequeño, medium:mediano, large:grande, huge:enorme, greater:mayor, elder:anciano, primal:primordial';

const elementals = (en: string, es: string): string =>
  `${en} elemental = elemental de ${es}; ${each(GRADES, (grade, grado) => `${grade} ${en} elemental = elemental ${grado} de ${es}`)}`;
const lycanthropes = (en: string, es: string, forms: string): string =>
  `${en} = hombre ${es} / hombres ${es}; ${each(`human:humana, ${forms}`, (form, forma) => `${en} in ${form} form = hombre ${es} en forma ${forma} / hombres ${es} en forma ${forma}`)}`;
const dragons = (en: string, es: string): string => {
  const aged = (age: string): string => (es.startsWith('de ') ? `dragón ${age} ${es}` : `dragón ${es} ${age}`);
  const young = es.startsWith('de ') ? `dragones jóvenes ${es}` : `dragones ${es}${es === 'azul' ? 'es' : 's'} jóvenes`;
  return `${en} dragon wyrmling = cría de dragón ${es}; young ${en} dragon = ${aged('joven')} / ${young}; adult ${en} dragon = ${aged('adulto')}; ancient ${en} dragon = ${aged('anciano')}`;
};

export const NAMES: Partial<Record<Icon, string>> = {
  'dragon-head': `${each(COLOURS, dragons)}; pseudodragon = pseudodragón; dragonne = dragonne; half-red dragon veteran = veterano semidragón rojo;
    behir; sirrush / sirrush; three-headed sirrush / three-headed sirrush = sirrush de tres cabezas / sirrush de tres cabezas`,
  wyvern: 'wyvern = draco; yrthak',
  turtle:
    'dragon turtle = dragón tortuga / dragones tortuga; juvenile tojanida = tojanida joven / tojanidas jóvenes; adult tojanida = tojanida adulta; elder tojanida = tojanida anciana; bulette',
  hydra: `hydra = hidra; ${each(HEADS, (en, es) => `${en}-headed hydra = hidra de ${es} cabezas`)}`,
  tornado: `${elementals('air', 'aire')}; invisible stalker = acechador invisible; belker; chichimec`,
  'big-wave': elementals('water', 'agua'),
  ifrit: `${elementals('fire', 'fuego')}; efreeti / efreet = ifriti; azer = azer / azers; magmin = magmin / magmins; salamander = salamandra; noble salamander = salamandra noble;
    flamebrother salamander = salamandra flamígera; rast; phaethon = faetón; shape of fire = forma de fuego`,
  'rock-golem': `${elementals('earth', 'tierra')}; xorn; minor xorn = xorn menor; elder xorn = xorn anciano; crysmal = crismal; delver = excavador`,
  djinn: 'djinni / djinn = djinn; janni / jann = jann; mercane = mercano',
  imp: `${each(MEPHITS, (en, es) => `${en} mephit = méfit de ${es}`)}; imp = diablillo; quasit; homunculus / homunculi = homúnculo; dretch; lemure = lémur; choker = estrangulador`,
  'devil-mask': `babau; balor = bálor; glabrezu; hezrou; marilith; nalfeshnee; succubus / succubi = súcubo; vrock; cerebrilith = cerebrílith;
    barbed devil = diablo punzante; bearded devil = diablo barbado; bone devil = diablo óseo; chain devil = diablo de las cadenas;
    erinyes = erinia; horned devil = diablo astado; ice devil = diablo gélido; pit fiend = diablo de la sima; infernal;
    rakshasa = ráksasa; xill; tiefling = tiflin; dream larva / dream larvae = larva onírica`,
  'angel-wings': `astral deva = deva astral; deva; planetar = planotáreo; solar; avoral; bralani; ghaele; lillend; aasimar / aasimar = aasimar;
    trumpet archon = arconte de la trompeta; hound archon = arconte canino; hound archon hero / hound archon heroes = héroe arconte canino`,
  'spark-spirit':
    "lantern archon = arconte lucerna / arcontes lucerna; will-o'-wisp = fuego fatuo; ravid; umbral blot = mancha umbría",
  'golem-head': `clay golem = gólem de arcilla; flesh golem = gólem de carne; iron golem = gólem de hierro; stone golem = gólem de piedra;
    greater stone golem = gólem mayor de piedra; mithral golem = gólem de mithril; adamantine golem = gólem de adamantita;
    stone colossus / stone colossi = coloso de piedra; flesh colossus / flesh colossi = coloso de carne; iron colossus / iron colossi = coloso de hierro;
    shield guardian = guardián escudo / guardianes escudo; kolyarut; marut; zelekhut; anaxim; psion-killer = matapsiónicos; living vault = cámara viviente;
    ${each(LEVELS, (en, es) => `${en}-level astral construct = constructo astral de nivel ${es}`)}`,
  'mimic-chest': `mimic = mimeto; rug of smothering = alfombra asfixiante; ${each(SIZES, (en, es) => `${en} animated object = objeto animado ${es}`)}`,
  broadsword: 'flying sword = espada voladora',
  'black-knight-helm': 'animated armor / suits of animated armor = armadura animada',
  skeleton: `skeleton = esqueleto; ${each(
    'wolf:lobo, owlbear:oso lechuza, troll:troll, chimera:quimera, ettin:ettin, advanced megaraptor:megarráptor avanzado, cloud giant:gigante de las nubes, young adult red dragon:dragón rojo adulto joven, minotaur:minotauro, warhorse:caballo de guerra',
    (en, es) => `${en} skeleton = esqueleto de ${es}`,
  )}; mohrg`,
  'shambling-zombie': `zombie = zombi; gray render zombie = desgarrador gris zombi / desgarradores grises zombis; ${each(
    'kobold:kóbold, troglodyte:saurión, bugbear:osgo, ogre:ogro, minotaur:minotauro, wyvern:draco',
    (en, es) => `${en} zombie = ${es} zombi`,
  )}`,
  'mummy-head': 'mummy = momia; mummy lord = señor de las momias; hunefer',
  'vampire-dracula': `vampire = vampiro; vampire in bat form = vampiro en forma de murciélago; vampire in mist form = vampiro en forma de niebla;
    vampire spawn / vampire spawn = engendro vampírico`,
  spectre: `spectre = espectro; ghost = fantasma; wraith = incorpóreo; dread wraith = incorpóreo aterrador; shadow = sombra; greater shadow = sombra mayor;
    allip; caller in darkness = llamador de la oscuridad; shadow of the void = sombra del vacío; phane = fane; nightwalker = caminante nocturno`,
  'fanged-skull': 'ghoul = necrófago; ghast = necrario; vargouille',
  'dread-skull':
    'wight = tumulario; bodak; devourer = devorador; lavawight = tumulario de lava; winterwight = tumulario invernal; atropal',
  'crowned-skull': 'lich = liche; demilich = semiliche',
  'griffin-symbol': 'griffon = grifo; hippogriff = hipogrifo',
  pegasus: 'pegasus / pegasi = pegaso',
  unicorn: 'unicorn = unicornio; celestial charger = corcel celestial',
  centaur: 'centaur = centauro; lamia',
  minotaur: 'minotaur = minotauro',
  troll:
    'troll; troll hunter = cazador troll / cazadores troll; pseudonatural troll = troll pseudonatural; gray render = desgarrador gris / desgarradores grises',
  ogre: 'ogre = ogro; ogre barbarian = bárbaro ogro; ogre mage = ogro hechicero; oni / oni = oni',
  'warlord-helmet': 'hobgoblin = gran trasgo / grandes trasgos',
  brute: 'bugbear = osgo; grimlock',
  'goblin-head': 'goblin = trasgo; blue goblin psion = psiónico trasgo azul',
  'orc-head': 'orc = orco',
  'dwarf-face':
    'dwarf = enano; duergar / duergar = duergar; derro / derro = derro; gnome = gnomo; deep gnome = gnomo de las profundidades',
  'woman-elf-face': 'elf = elfo; drow / drow = drow; leshay / leshay = leshay',
  lizardman: `kobold = kóbold; lizardfolk = hombre lagarto / hombres lagarto; troglodyte = saurión; lizard = lagarto; giant lizard = lagarto gigante;
    monitor lizard = varano; shocker lizard = lagarto electrizante; basilisk = basilisco; abyssal greater basilisk = basilisco mayor abisal`,
  'croc-jaws': 'crocodile = cocodrilo; giant crocodile = cocodrilo gigante; ethereal marauder = merodeador etéreo',
  frog: 'frog = rana; giant frog = rana gigante; toad = sapo; giant toad = sapo gigante',
  'hyena-head': 'gnoll; hyena = hiena; giant hyena = hiena gigante; krenshar',
  werewolf: `${lycanthropes('werewolf', 'lobo', 'wolf:de lobo')}; ${lycanthropes('wererat', 'rata', 'rat:de rata, dire rat:de rata terrible')};
    werewolf lord = señor de los hombres lobo; werewolf lord in human form = señor de los hombres lobo en forma humana;
    werewolf lord in dire wolf form = señor de los hombres lobo en forma de lobo terrible`,
  direwolf: `worg = huargo; dire wolf = lobo terrible; winter wolf = lobo invernal; barghest; greater barghest = barghest mayor; brachyurus / brachyuri = braquiuro`,
  'wolf-head': 'wolf = lobo',
  hound: `dog = perro; riding dog = perro de monta; mastiff = mastín; jackal = chacal; blink dog = perro intermitente; death dog = perro del inframundo;
    hell hound = can del infierno; nessian warhound = can de guerra nessiano; shadow mastiff = mastín sombrío; yeth hound = sabueso de yeth; howler = aullador`,
  'bear-head': `black bear = oso negro; brown bear = oso pardo; polar bear = oso polar; dire bear = oso terrible; legendary bear = oso legendario;
    owlbear = oso lechuza / osos lechuza; gray glutton = glotón gris / glotones grises; ${lycanthropes('werebear', 'oso', 'bear:de oso')}`,
  boar: `boar = jabalí / jabalíes; dire boar = jabalí terrible / jabalíes terribles; giant boar = jabalí gigante / jabalíes gigantes;
    ${lycanthropes('wereboar', 'jabalí', 'boar:de jabalí')}; giant wereboar = gigante jabalí / gigantes jabalí;
    giant wereboar in boar form = gigante jabalí en forma de jabalí / gigantes jabalí en forma de jabalí;
    giant wereboar in giant form = gigante jabalí en forma de gigante / gigantes jabalí en forma de gigante`,
  lion: `lion = león; dire lion = león terrible; tiger = tigre; dire tiger = tigre terrible; legendary tiger = tigre legendario;
    saber-toothed tiger = tigre de dientes de sable; leopard = leopardo; panther = pantera; cheetah = guepardo; manticore = mantícora; chimera = quimera;
    hellcat = gato infernal; leonal; sea cat = felino marino; tayellah; thought slayer = asesino de pensamientos; ${lycanthropes('weretiger', 'tigre', 'tiger:de tigre')}`,
  'greek-sphinx': `androsphinx = androesfinge; criosphinx = crioesfinge; gynosphinx = ginoesfinge; hieracosphinx = hieracoesfinge; lammasu; golden protector = protector dorado`,
  cat: 'cat = gato; thought eater = devorador de pensamientos',
  elephant: 'elephant = elefante; mammoth = mamut',
  'rhinoceros-horn': 'rhinoceros = rinoceronte; triceratops',
  bison: 'bison / bison = bisonte; gorgon = gorgón',
  goat: 'goat = cabra; giant goat = cabra gigante; satyr = sátiro',
  'stag-head': 'deer / deer = ciervo; elk / elk = alce; giant elk / giant elk = alce gigante; druid = druida',
  'camel-head': 'camel = camello',
  'horse-head': `heavy horse = caballo pesado; light horse = caballo ligero; draft horse = caballo de tiro; riding horse = caballo de monta; warhorse = caballo de guerra;
    heavy warhorse = caballo de guerra pesado / caballos de guerra pesados;
    light warhorse = caballo de guerra ligero / caballos de guerra ligeros; pony = poni; war pony = poni de guerra; donkey = burro; mule = mula;
    nightmare = pesadilla; cauchemar; hoary steed = corcel cano`,
  'cloaked-figure-on-horseback': 'hoary hunter = cazador cano',
  'eagle-emblem': `eagle = águila; giant eagle = águila gigante; behemoth eagle = águila descomunal; hawk = halcón; blood hawk = halcón de sangre; roc;
    vulture = buitre; giant vulture = buitre gigante; juvenile arrowhawk = halcón saeta joven / halcones saeta jóvenes;
    adult arrowhawk = halcón saeta adulto / halcones saeta adultos; elder arrowhawk = halcón saeta anciano / halcones saeta ancianos`,
  owl: 'owl = búho; giant owl = búho gigante',
  raven: 'raven = cuervo; swarm of ravens = bandada de cuervos',
  rooster: 'cockatrice = cocatriz; axe beak = pico de hacha; achaierai',
  'evil-bat': `bat = murciélago; dire bat = murciélago terrible; giant bat = murciélago gigante; swarm of bats = bandada de murciélagos; stirge = estirge;
    nightwing = ala nocturna; cloaker = manto; darkmantle = mantoscuro`,
  'long-legged-spider': `spider = araña; giant spider = araña gigante; giant wolf spider = araña lobo gigante / arañas lobo gigantes; phase spider = araña de fase;
    swarm of spiders = enjambre de arañas; devastation spider = araña de la devastación; drider = draña; aranea; ettercap = trácnido; bebilith = bebílith; retriever = recuperador;
    ${each(SIZES_FEMININE, (en, es) => `${en} monstrous spider = araña monstruosa ${es}`)}`,
  scorpion: `scorpion = escorpión; giant scorpion = escorpión gigante; devastation scorpion = escorpión de la devastación; vermiurge = vermiurgo;
    ${each(SIZES, (en, es) => `${en} monstrous scorpion = escorpión monstruoso ${es}`)}`,
  crab: 'crab = cangrejo; giant crab = cangrejo gigante; chuul',
  ant: `giant worker ant = hormiga obrera gigante; giant soldier ant = hormiga soldado gigante / hormigas soldado gigantes; giant queen ant = hormiga reina gigante;
    formian worker = obrero formícida; formian warrior = guerrero formícida; formian taskmaster = capataz formícida; formian myrmarch = mirmarca formícida;
    formian queen = reina formícida; ankheg; dromite = dromita; giant praying mantis = mantis religiosa gigante`,
  centipede: `giant centipede = ciempiés gigante; devastation centipede = ciempiés de la devastación; swarm of centipedes = enjambre de ciempiés; remorhaz;
    ${each(SIZES, (en, es) => `${en} monstrous centipede = ciempiés monstruoso ${es}`)}`,
  'wasp-sting': `giant bee = abeja gigante; giant wasp = avispa gigante; swarm of wasps = enjambre de avispas; swarm of hellwasps = enjambre de avispas infernales; spider eater = devorador de arañas`,
  'scarab-beetle': `giant bombardier beetle = escarabajo bombardero gigante; giant fire beetle = escarabajo gigante de fuego; giant stag beetle = ciervo volante gigante;
    devastation beetle = escarabajo de la devastación; swarm of beetles = enjambre de escarabajos; swarm of insects = enjambre de insectos;
    swarm of locusts = plaga de langostas; ruin swarm = enjambre de la ruina; rust monster = monstruo corrosivo; folugub; thorciasid = torciásido`,
  snake: `constrictor snake = serpiente constrictora; giant constrictor snake = serpiente constrictora gigante; poisonous snake = serpiente venenosa;
    giant poisonous snake = serpiente venenosa gigante; swarm of poisonous snakes = nido de serpientes venenosas; flying snake = serpiente voladora; couatl;
    dark naga = naga oscura; guardian naga = naga guardiana; spirit naga = naga espiritual; water naga = naga acuática; ha-naga;
    ${each('tiny:menuda, small:pequeña, medium:mediana, large:grande, huge:enorme', (en, es) => `${en} viper = víbora ${es}`)}`,
  'worm-mouth': `purple worm = gusano púrpura; frost worm = gusano de escarcha; nightcrawler = reptador nocturno; thoqqua; grick; neothelid = neotélido;
    puppeteer = titiritero; flesh harrower = desollador de carne`,
  rat: `rat = rata; dire rat = rata terrible; giant rat = rata gigante; diseased giant rat = rata gigante enferma; swarm of rats = plaga de ratas; badger = tejón;
    dire badger = tejón terrible; giant badger = tejón gigante; weasel = comadreja; dire weasel = comadreja terrible; giant weasel = comadreja gigante;
    wolverine = glotón; dire wolverine = glotón terrible; brain mole = topo cerebral`,
  gorilla:
    'ape = simio; dire ape = simio terrible; giant ape = simio gigante; baboon = babuino; monkey = mono; girallon = girallón; behemoth gorilla = gorila descomunal',
  'dinosaur-rex': `tyrannosaurus = tiranosaurio; deinonychus = deinonico; megaraptor = megarráptor; tarrasque = tarasca; prismasaurus = prismasaurio; digester = digestor; destrachan = destracán`,
  seahorse:
    'sea horse = caballito de mar; giant sea horse = caballito gigante de mar; elasmosaurus = elasmosaurio; plesiosaurus = plesiosaurio',
  'fish-monster':
    'sahuagin / sahuagin = sajuaguín; locathah; skum; merrow; aboleth; aboleth mage = mago aboleth / magos aboleth; quipper = piraña; swarm of quippers = banco de pirañas',
  mermaid: 'merfolk = sirénido; triton = tritón',
  'shark-jaws': `medium shark = tiburón mediano; large shark = tiburón grande; huge shark = tiburón enorme; dire shark = tiburón terrible; giant shark = tiburón gigante;
    hunter shark = tiburón cazador; reef shark = tiburón de arrecife; manta ray = mantarraya`,
  octopus:
    'octopus = pulpo; giant octopus = pulpo gigante; squid / squid = calamar; giant squid / giant squid = calamar gigante; kraken = kraken / krákenes',
  'sperm-whale': 'baleen whale = ballena; cachalot whale = cachalote; killer whale = orca; porpoise = marsopa',
  'floating-tentacles': `otyugh; roper = lacero; chaos beast = bestia del caos; gibbering mouther = bocón barbotante; gibbering orb = orbe barbotante; hagunemnon; uvuudaum;
    ethereal filcher = ratero etéreo; temporal filcher = ratero temporal; phthisic = tísico`,
  'brain-tentacle': 'intellect devourer = devorador de intelectos; neh-thalggu; unbodied / unbodied = descarnado',
  'mushroom-gills':
    'shrieker = chillón; violet fungus / violet fungi = hongo violeta; phantom fungus / phantom fungi = hongo fantasmal; mu spore = espora mu / esporas mu',
  harpy: 'harpy = arpía; harpy archer = arpía arquera',
  gargoyle: 'gargoyle = gárgola',
  'medusa-head': 'medusa',
  'evil-tree': `treant = ent; elder treant = ent anciano; awakened shrub = arbusto despertado; awakened tree = árbol despertado; shambling mound = broza movediza;
    assassin vine = enredadera asesina; tendriculos = tendrículo; udoroot = udorraíz / udorraíces`,
  fairy: 'dryad = dríada; nymph = ninfa; grig; nixie = nixi; pixie = pixi; sprite = duende',
  slime: `black pudding = pudin negro; elder black pudding = pudin negro anciano; gelatinous cube = cubo gelatinoso; gray ooze = cieno gris / cienos grises; ochre jelly = gelatina ocre;
    phasm = fasmo; genius loci / genii locorum = genio del lugar`,
  cyclops: 'ettin = ettin / ettins; athach; hecatoncheires = hecatónquiro',
  giant: `cloud giant = gigante de las nubes; fire giant = gigante de fuego; frost giant = gigante de escarcha; frost giant jarl = jarl de los gigantes de escarcha;
    hill giant = gigante de las colinas; stone giant = gigante de piedra; storm giant = gigante de las tormentas; half-giant = semigigante; titan = titán;
    elder titan = titán anciano; xixecal`,
  'witch-face':
    'annis / annis = annis; green hag = saga cetrina; sea hag = saga de los mares; night hag = saga nocturna',
  'wizard-face': 'mage = mago; archmage = archimago',
  'warlock-hood':
    'worm that walks / worms that walk = gusano que camina / gusanos que caminan; doppelganger = doppelgänger / doppelgängers',
  'pope-crown': 'acolyte = acólito; priest = sacerdote',
  cultist: 'cultist = sectario; cult fanatic = fanático de una secta',
  'robin-hood-hat': 'scout = explorador; halfling = mediano',
  'hooded-assassin':
    'assassin = asesino; bandit = bandido; bandit captain = capitán bandido; spy = espía; gloom = lóbrego',
  barbarian: 'berserker = berserker / berserkers; tribal warrior = guerrero tribal; thug = matón; maenad = ménade',
  pikeman: 'guard = guardia',
  farmer: 'commoner = plebeyo',
  crown: 'noble',
  'crested-helmet': 'gladiator = gladiador',
  'visored-helm': 'veteran = veterano; knight = caballero',
  swordman: 'elan; xeph',
};
