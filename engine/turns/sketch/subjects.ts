// Stored games are dealt from these lists, so they must never change. More subjects need a new option.

const ids = (text: string): readonly string[] => text.trim().split(/\s+/);

export const KINDS: Readonly<Record<string, readonly string[]>> = {
  animals: ids(`
    cat dog horse cow pig sheep goat rabbit mouse elephant giraffe lion tiger zebra camel monkey
    bear panda fox deer hedgehog squirrel kangaroo rhino bat`),
  creatures: ids(`
    fish whale dolphin shark octopus crab turtle frog snake crocodile snail butterfly bee ladybird
    ant spider caterpillar owl duck swan penguin rooster parrot peacock dinosaur`),
  harvest: ids(`
    apple pear banana lemon orange watermelon grapes strawberry cherries peach pineapple coconut
    kiwi avocado tomato aubergine carrot corn pepper cucumber broccoli potato mushroom peanut
    lettuce`),
  food: ids(`
    bread croissant pretzel pancakes cheese drumstick burger chips pizza hotdog sandwich egg soup
    spaghetti dumpling popcorn icecream doughnut biscuit cake chocolate sweet lollipop honey tea`),
  transport: ids(`
    car taxi bus trolleybus racer police ambulance fireengine lorry tractor scooter bicycle
    motorbike train tram cablecar plane helicopter rocket saucer satellite sailboat ship canoe
    sledge`),
  nature: ids(`
    sun moon star comet earth cloud rain lightning rainbow snowflake tornado fire wave mountain
    volcano tree fir palm cactus tulip rose sunflower clover leaf shell`),
  clothes: ids(`
    tshirt trousers dress coat tie scarf gloves socks trainer heel boot cap tophat sunhat helmet
    crown glasses ring watch bow handbag backpack suitcase umbrella lipstick`),
  home: ids(`
    bed sofa door bath shower toilet key padlock bulb candle alarm television telephone laptop radio
    painting vase book letter broom basket bin spoon plug bottle`),
  tools: ids(`
    hammer spanner pickaxe bolt gear scissors pencil brush ruler paperclip thread magnet magnifier
    microscope telescope compass thermometer syringe scales hourglass torch battery camera anchor
    abacus`),
  play: ids(`
    football basketball pingpong badminton hockey skates skis skateboard bowling archery fishing
    target trophy medal dice jigsaw teddy balloon present gamepad guitar piano drum trumpet violin`),
  places: ids(`
    house castle skyscrapers factory hospital school shop museum stadium circus tent tower bridge
    fountain bigwheel coaster carousel beach island desert road railway lights petrol crane`),
  characters: ids(`
    cosmonaut cook doctor firefighter farmer painter teacher detective cowboy clown baby granny
    princess wizard fairy mermaid genie superhero ghost alien robot snowman dragon unicorn swimmer`),
};

export const SUBJECTS: readonly string[] = Object.values(KINDS).flat();
