// None is newer than Unicode 11, so that an older phone or TV has them all.
const PAIRS = `
  cat:🐈 dog:🐕 horse:🐎 cow:🐄 pig:🐖 sheep:🐑 goat:🐐 rabbit:🐇 mouse:🐁 elephant:🐘 giraffe:🦒 lion:🦁
  tiger:🐅 zebra:🦓 camel:🐫 monkey:🐒 bear:🐻 panda:🐼 fox:🦊 deer:🦌 hedgehog:🦔 squirrel:🐿️ kangaroo:🦘
  rhino:🦏 bat:🦇
  fish:🐟 whale:🐳 dolphin:🐬 shark:🦈 octopus:🐙 crab:🦀 turtle:🐢 frog:🐸 snake:🐍 crocodile:🐊 snail:🐌
  butterfly:🦋 bee:🐝 ladybird:🐞 ant:🐜 spider:🕷️ caterpillar:🐛 owl:🦉 duck:🦆 swan:🦢 penguin:🐧
  rooster:🐓 parrot:🦜 peacock:🦚 dinosaur:🦕
  apple:🍎 pear:🍐 banana:🍌 lemon:🍋 orange:🍊 watermelon:🍉 grapes:🍇 strawberry:🍓 cherries:🍒 peach:🍑
  pineapple:🍍 coconut:🥥 kiwi:🥝 avocado:🥑 tomato:🍅 aubergine:🍆 carrot:🥕 corn:🌽 pepper:🌶️
  cucumber:🥒 broccoli:🥦 potato:🥔 mushroom:🍄 peanut:🥜 lettuce:🥬
  bread:🍞 croissant:🥐 pretzel:🥨 pancakes:🥞 cheese:🧀 drumstick:🍗 burger:🍔 chips:🍟 pizza:🍕
  hotdog:🌭 sandwich:🥪 egg:🍳 soup:🍲 spaghetti:🍝 dumpling:🥟 popcorn:🍿 icecream:🍦 doughnut:🍩
  biscuit:🍪 cake:🎂 chocolate:🍫 sweet:🍬 lollipop:🍭 honey:🍯 tea:🍵
  car:🚗 taxi:🚕 bus:🚌 trolleybus:🚎 racer:🏎️ police:🚓 ambulance:🚑 fireengine:🚒 lorry:🚚 tractor:🚜
  scooter:🛴 bicycle:🚲 motorbike:🏍️ train:🚂 tram:🚋 cablecar:🚡 plane:✈️ helicopter:🚁 rocket:🚀
  saucer:🛸 satellite:🛰️ sailboat:⛵ ship:🚢 canoe:🛶 sledge:🛷
  sun:☀️ moon:🌙 star:⭐ comet:☄️ earth:🌍 cloud:☁️ rain:🌧️ lightning:⚡ rainbow:🌈 snowflake:❄️
  tornado:🌪️ fire:🔥 wave:🌊 mountain:🏔️ volcano:🌋 tree:🌳 fir:🌲 palm:🌴 cactus:🌵 tulip:🌷 rose:🌹
  sunflower:🌻 clover:🍀 leaf:🍁 shell:🐚
  tshirt:👕 trousers:👖 dress:👗 coat:🧥 tie:👔 scarf:🧣 gloves:🧤 socks:🧦 trainer:👟 heel:👠 boot:👢
  cap:🧢 tophat:🎩 sunhat:👒 helmet:⛑️ crown:👑 glasses:👓 ring:💍 watch:⌚ bow:🎀 handbag:👜 backpack:🎒
  suitcase:🧳 umbrella:☂️ lipstick:💄
  bed:🛏️ sofa:🛋️ door:🚪 bath:🛁 shower:🚿 toilet:🚽 key:🔑 padlock:🔒 bulb:💡 candle:🕯️ alarm:⏰
  television:📺 telephone:☎️ laptop:💻 radio:📻 painting:🖼️ vase:🏺 book:📖 letter:✉️ broom:🧹
  basket:🧺 bin:🗑️ spoon:🥄 plug:🔌 bottle:🍼
  hammer:🔨 spanner:🔧 pickaxe:⛏️ bolt:🔩 gear:⚙️ scissors:✂️ pencil:✏️ brush:🖌️ ruler:📏
  paperclip:📎 thread:🧵 magnet:🧲 magnifier:🔍 microscope:🔬 telescope:🔭 compass:🧭 thermometer:🌡️
  syringe:💉 scales:⚖️ hourglass:⏳ torch:🔦 battery:🔋 camera:📷 anchor:⚓ abacus:🧮
  football:⚽ basketball:🏀 pingpong:🏓 badminton:🏸 hockey:🏒 skates:⛸️ skis:🎿 skateboard:🛹
  bowling:🎳 archery:🏹 fishing:🎣 target:🎯 trophy:🏆 medal:🏅 dice:🎲 jigsaw:🧩 teddy:🧸 balloon:🎈
  present:🎁 gamepad:🎮 guitar:🎸 piano:🎹 drum:🥁 trumpet:🎺 violin:🎻
  house:🏠 castle:🏰 skyscrapers:🏙️ factory:🏭 hospital:🏥 school:🏫 shop:🏪 museum:🏛️ stadium:🏟️
  circus:🎪 tent:⛺ tower:🗼 bridge:🌉 fountain:⛲ bigwheel:🎡 coaster:🎢 carousel:🎠 beach:🏖️ island:🏝️
  desert:🏜️ road:🛣️ railway:🛤️ lights:🚦 petrol:⛽ crane:🏗️
  cosmonaut:👩‍🚀 cook:👨‍🍳 doctor:👩‍⚕️ firefighter:👨‍🚒 farmer:👩‍🌾 painter:👨‍🎨 teacher:👩‍🏫
  detective:🕵️ cowboy:🤠 clown:🤡 baby:👶 granny:👵 princess:👸 wizard:🧙 fairy:🧚 mermaid:🧜‍♀️ genie:🧞
  superhero:🦸 ghost:👻 alien:👽 robot:🤖 snowman:⛄ dragon:🐉 unicorn:🦄 swimmer:🏊
`;

/** Each subject's small picture, for a player who cannot read. */
export const EMOJI: ReadonlyMap<string, string> = new Map(
  [...PAIRS.matchAll(/(\w+):(\S+)/g)].map(([, subject = '', emoji = '']) => [subject, emoji]),
);

export const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';
