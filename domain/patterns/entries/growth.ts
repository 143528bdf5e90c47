import { msg } from '../../text/message.ts';
import type { WrittenEntry } from '../entry.ts';

export const GROWTH: readonly WrittenEntry[] = [
  {
    id: 'max',
    name: 'Max',
    aliases: ['Spacefiller'],
    cells:
      '18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!',
    claim: { kind: 'quadratic' },
    about: msg('Its four corners race outwards and fill the plane behind them with stripes.'),
    discoverer: 'Tim Coe',
  },
  {
    id: 'spacefiller-1',
    name: 'Spacefiller 1',
    cells:
      '5bobo$4bo2bo$3b2o$2bo$b4o$o4bo$o2bo$o2bo$bo9b3o3b3o$2b4obo2bo2bo3bo2bo$3bo3bo5bo3bo$4bo8bo3bo$4bobo6bo3bo2$3b3o5b3o3b3o$3b2o7bo5bo$3b3o6b7o$11bo7bo$4bobo3b11o$3bo2bo2bo12b2o$3bo5b12o3bo$3bo3bo13bo3bo$4bo3b12o5bo$5b2o12bo2bo2bo$8b11o3bobo$9bo7bo$10b7o6b3o$10bo5bo7b2o$9b3o3b3o5b3o2$11bo3bo6bobo$11bo3bo8bo$11bo3bo5bo3bo$8bo2bo3bo2bo2bob4o$9b3o3b3o9bo$25bo2bo$25bo2bo$23bo4bo$24b4o$26bo$24b2o$21bo2bo$21bobo!',
    claim: { kind: 'quadratic' },
    about: msg(
      'An earlier and larger relative of Max, which brings half of the cells that it covers to life.',
    ),
    discoverer: 'David Bell',
  },
  {
    id: 'halfmax',
    name: 'Halfmax',
    cells:
      '5bobo49bobo$4bo2bo49bo2bo$3b2o55b2o$2bo59bo$b4o55b4o$o4bo53bo4bo$o2bo24b3o3b3o24bo2bo$o2bo24bo2bobo2bo24bo2bo$bo26bo7bo26bo$2b4obo20bo7bo20bob4o$3bo3bo21bobobobo21bo3bo$4bo24bobobobo24bo$4bobo23bo3bo23bobo$29b3ob3o$3b3o26bo26b3o$3b2o23b9o23b2o$3b3o21bo9bo21b3o$26b13o$4bobo18bo13bo18bobo$4bo19b17o19bo$3bo3bo15bo17bo15bo3bo$2b4obo14b21o14bob4o$bo19bo21bo19bo$o2bo16b25o16bo2bo$o2bo15bo25bo15bo2bo$o4bo12b29o12bo4bo$b4o12bo29bo12b4o$2bo13b33o13bo$3b2o10bo33bo10b2o$4bo2bobo4b37o4bobo2bo$5bobo2bo2bo37bo2bo2bobo$8bo3b20ob20o3bo$9bo21bobo21bo$10b21o3b21o2$8b21o3bo3b21o$7bo21bobobobo21bo$6bo3b2o2bob2ob2ob2ob5obobob5ob2ob2ob2obo2b2o3bo$6bo4bobo2b2o4b2o7bobo7b2o4b2o2bobo4bo$6bo8bo5bo5b3obobob3o5bo5bo8bo$7b3o20b2ob2o20b3o$9bo17b2o3bo3b2o17bo$6b2o2bo3b2o11b4obob4o11b2o3bo2b2o$4bo5b2obo17bobo17bob2o5bo$3bo6bo18bobobobo18bo6bo$3bo4b2obo2bo10b2o2b3ob3o2b2o10bo2bob2o4bo$3b5o3b2o5bo6b2o2b2o3b2o2b2o6bo5b2o3b5o$13b2o4bo25bo4b2o$10b2o3b2ob2obo7b3ob3o7bob2ob2o3b2o$13bo4bobo23bobo4bo$9bo4b5obo4bo3b3ob3o3bo4bob5o4bo$8b2o2b2o4bo3b3o3bo7bo3b3o3bo4b2o2b2o$9b2o3bo4b2o7b4ob4o7b2o4bo3b2o$10b2o8bo10bobo10bo8b2o$30b2ob2o$22bo3bob2obobob2obo3bo$21bobobobob2o3b2obobobobo$21bobobobo9bobobobo$22bobob3o7b3obobo$24bobo3b5o3bobo$24b2o6bo6b2o2$27bo2bobobo2bo$27b11o2$29bo5bo$28bobo3bobo$28bob2ob2obo$26bobob2ob2obob2o$25bobo9bobo$25bo2b3o3b3o$26b2o$29bo2bo2b2o$26b3obobobo2bo$26bo3bobobob2o$27bobo4bo$28b2obo2bob2o$30bobobobo$30bobobobo$31b2ob2o!',
    claim: { kind: 'quadratic' },
    about: msg('It spreads in three directions instead of four, and so stripes only half of the plane.'),
    discoverer: 'Jason Summers',
    year: 2005,
  },
  {
    id: 'breeder-1',
    name: 'Breeder 1',
    aliases: ['Breeder'],
    cells:
      '404bo2bo$408bo$404bo3bo$405b4o$416b2o$402bo11bo4bo$400bobo17bo$342bobo46bo8bobo11bo5bo$342bobo44bo3bo21b6o5b6o$331bo10bob2o48bo30bo5bo$329bo3bo10b2o43bo4bo36bo$334bo6bo2bo45b5o30bo4bo$329bo4bo7b2o83b2o$330b5o50b2o$385b2o32b3o5b2o$385b2o2bo13bo13bo3bo4bob2o$368b2o12b2ob2o3bo11bobo12bo7b2obobo$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$355b2o11b2o9b2o2b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$419bobo5b3o2$419bobo5b3o$355b2o11b2o9b2o2b3o3bo5b2o5bo8b2o5bo2bo3bo3b2o$355b2o10bo2bo8b2o2bobo4bo4b2o4bo9b2o4bo7bob2ob2o$368b2o12b2ob2o3bo11bobo12bo7b2obobo$385b2o2bo13bo13bo3bo4bob2o$385b2o32b3o5b2o$330b5o50b2o$329bo4bo7b2o83b2o$334bo6bo2bo45b5o30bo4bo$329bo3bo10b2o43bo4bo36bo$331bo10bob2o48bo30bo5bo$342bobo44bo3bo21b6o5b6o$342bobo46bo8bobo11bo5bo$400b2o18bo$401bo12bo4bo$416b2o$477b2o$475b2ob2o$475b4o$476b2o$376bobo$376b2o111b2o$377bo107b4ob2o5b4o$485b6o5b6o$463b2o21b4o6b4ob2o$460b3ob2o34b2o$403b2o55b5o21bo$400b3ob2o46bo8b3o23bo$352bobo45b5o21b3o23bo32b4o$352b2o47b3o20bo2b2o54b2o3bob2o$353bo69bo3bobo26bo11b2o14bobobobo7b2o$421bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$405b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$405b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$422bo3bo3b3o3bo14bo44b5o2$328bobo91bo3bo3b3o3bo14bo44b5o$328b2o11b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$329bo11b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$421bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$423bo3bobo26bo11b2o14bobobobo7b2o$424bo2b2o54b2o3bob2o$426b3o23bo32b4o$452bo8b3o23bo$460b5o21bo$460b3ob2o34b2o89b2o$463b2o21b4o6b4ob2o87b4o$485b6o5b6o88b2ob2o$485b4ob2o5b4o91b2o$489b2o$464bo136b4o$464bobo133b6o$280bobo181b2o134b4ob2o$280b2o294b3o13b3o9b2o9b2o$281bo252bobo38b5o12bo18b4ob2o$516b3o14b2o2bo37b3ob2o12bo17b6o$515b5o12b3o2bo40b2o27bo4b4o$515b3ob2o10b3o72bo2bo$440bo77b2o11bobo2b2o59b3o$440bobo87b2ob3obo38b2o17b5o12b2o$440b2o89bo6bo37b2o16b3o14bo3bo$532bo4bo20b2o15bo2bo14bo3bo9bo3bo4bo$534b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo$538b2o5b2o11b2o9b2o5bo8b2o5bo6b3o9b2ob3o$538b2o53b8o2$538b2o53b8o$449b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo6b3o9b2ob3o81b2o$232bobo214b2o30b2o30b2o19b5o6b2o10bo2bo8b2o4bobo7b2o5b2o2bo4b2o5bobo5bo79b2ob2o$232b2o298bo4bo20b2o15bo2bo14bo3bo9bo3bo4bo79b4o$233bo297bo6bo37b2o16b3o14bo3bo81b2o$530b2ob3obo38b2o17b5o12b2o$531bobo2b2o59b3o110b2o$531b3o72bo2bo96b4ob2o5b4o$392bo139b3o2bo40b2o27bo4b4o90b6o5b6o$392bobo138b2o2bo37b3ob2o12bo17b6o67b2o21b4o6b4ob2o$392b2o140bobo38b5o12bo18b4ob2o63b3ob2o34b2o$576b3o13b3o9b2o9b2o7b2o55b5o21bo$600b4ob2o14b3ob2o46bo8b3o23bo$600b6o15b5o21b3o23bo32b4o$601b4o17b3o20bo2b2o54b2o3bob2o$644bo3bobo26bo11b2o14bobobobo7b2o$642bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$569bo56b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$184bobo381bo57b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$184b2o382b3o72bo3bo3b3o3bo14bo44b5o$185bo$643bo3bo3b3o3bo14bo44b5o$562b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$562b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$344bo297bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$344bobo198bo98bo3bobo26bo11b2o14bobobobo7b2o$344b2o198bo100bo2b2o54b2o3bob2o$544b3o100b3o23bo32b4o$673bo8b3o23bo$681b5o21bo$681b3ob2o34b2o$684b2o21b4o6b4ob2o$706b6o5b6o$706b4ob2o5b4o$136bobo571b2o$136b2o547bo$137bo547bobo$685b2o3$296bo$296bobo198bo$296b2o198bo$496b3o162bo55b2o$661bobo52b4o$661b2o53b2ob2o$718b2o2$727b4o$726b6o$88bobo635b4ob2o$88b2o547bo64b3o25b2o9b2o$89bo547bobo61b5o31b4ob2o$637b2o62b3ob2o16b2o12b6o$665b2o37b2o16bobo13b4o$664bo2bo53bo2bo12bo$248bo412b2obo61bo9bobo$248bobo198bo216b2o52bo15bobo$248b2o198bo212bo3b2o39b2o17bobobo10b2o$448b3o212bobo22b2o15bo2bo13bo2bobo2bo9bobo$643b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o5bo2bo8bo$643b2o23b2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$668b2o55b2obo3bo2bo2$668b2o55b2obo3bo2bo$3b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o5bo3b2o5bo8b2o11bobobo2bo4b3o$3b2o30b2o3bobo24b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo2bo4bo3b2o4bobo7b2o6b2o5bo2bo8bo$40b2o547bo73bobo22b2o15bo2bo13bo2bobo2bo9bobo$41bo547bobo69bo3b2o39b2o17bobobo10b2o$589b2o75b2o52bo15bobo$3bo657b2obo61bo9bobo$2b3o659bo2bo53bo2bo12bo$bo3bo194bo464b2o37b2o16bobo13b4o$ob3obo193bobo198bo299b3ob2o16b2o12b6o$b5o194b2o198bo300b5o31b4ob2o$196b2o30b2o30b2o30b2o30b2o30b2o30b2o10b3o17b2o30b2o30b2o30b2o30b2o152b3o25b2o9b2o$35b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo175b4ob2o$35bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo175b6o$36b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o177b4o$6b3o692bo$8bo691bo$7bo$701bobo$703bo$701bo$702bo2$38b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o371b4o$4b3o30bobo29bobo29bobo29bobo29bobo29bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo369b6o$3bo3bo29b2o30b2o30b2o30b2o30b2o30bo2bo28bo2bo28bo2bo28bo2bo28bo2bo28bo2bo229b2o138b4ob2o$2bo5bo189b2o30b2o30b2o30b2o30b2o30b2o229b2o115b3o25b2o9b2o$2b2obob2o193b2o387bo113b5o15b3o13b4ob2o$202bobo461b2o37b3ob2o14bo15b6o$202bo464b2o39b2o18bo13b4o$5bo659bobo59bo12bo$4bobo657b3o71b2o$4bobo34b2o621bo2bo62bo8bo2bo$5bo35bobo356b2o262bob3o39b2o19b4o7b3ob2o$41bo357b2o264bo2bo21b2o15bo2bo21bo13bo$5b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o10bo19b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$5b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bobobobo4b2o5bo2b2o$670b2o53b2o2bobo11b2o2$670b2o53b2o2bobo11b2o$422bo30b2o30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bobobobo4b2o5bo2b2o$422bo30b2o30b2o30b2o30b2o30b2o30b2o23b2o5b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5b4o2bob2o12bo$424b2o211b2o26bo2bo21b2o15bo2bo21bo13bo$250b2o387bo24bob3o39b2o19b4o7b3ob2o$250bobo411bo2bo62bo8bo2bo$250bo413b3o71b2o$665bobo59bo12bo$667b2o39b2o18bo13b4o$89b2o575b2o37b3ob2o14bo15b6o$89bobo356b2o212b2o41b5o15b3o13b4ob2o$89bo357b2o212b2o43b3o25b2o9b2o$449bo213bo66b4ob2o$730b6o$731b4o2$479b6o6b2o229b2o$478bo5bo4bo4bo225b2ob2o$472b2o10bo10bo190b2o32b4o$414b2o38b5o12b2o5bo4bo5bo5bo189b2o34b2o$298b2o113b3o37bo4bo14bo6b2o8b6o191bo$298bobo93b5o12b2o3bo41bo27bo$298bo94bo4bo12bo3bo37bo3bo28b3o$398bo11bo44bo21bo7bob2o2bo$393bo3bo12b3o2b2o59b3o8b3o2bo$137b2o256bo14bobob3o38b2o16b3o10b5o2bo$137bobo271b3ob2o20b2o15bo2bo14bo3bo3bo5b3obob3o215b2o$137bo275b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o213b2o$417b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o216bo$417b2o53b8o252b6o6b2o$731bo5bo4bo4bo$417b2o53b8o257bo10bo$360b2o30b2o23b2o5b2o11b2o9b2o5bo8b2o5bo8bo9b2ob2o212b5o19bo4bo5bo5bo$360b2o30b2o19b2o9b2o10bo2bo8b2o4bobo7b2o5bo2bobo4bo9b2ob2o210bo4bo20bobo8b6o$411b3ob2o20b2o15bo2bo14bo3bo3bo5b3obob3o152b5o59bo$410bobob3o38b2o16b3o10b5o2bo152bo4bo21bo32bo3bo20bo2bo$346b2o62b3o2b2o59b3o8b3o2bo158bo20bobo33bo21b3ob2o$346bobo61bo44bo21bo7bob2o2bo154bo3bo24bo53b2o3bob2o$346bo64bo3bo37bo3bo28b3o159bo21bob2o24b2obo12b2o14bo3bo9b3o$411b2o3bo41bo27bo181bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$413b3o37bo4bo14bo6b2o8b6o155b2o13b3o2b2o7b2ob2o11bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$185b2o227b2o38b5o12b2o5bo4bo5bo5bo155b2o14b2o2b2o3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$185bobo284b2o10bo10bo180b2o3b2o14bo40bo3b5o$185bo292bo5bo4bo4bo$370b2o107b6o6b2o183b2o3b2o14bo40bo3b5o$370bobo278b2o14b2o2b2o3bo4b3o12bobo8b2o5bo8b2o7bo4b2o2bo5bo$370bo97bo2bo179b2o13b3o2b2o7b2ob2o11bo4b2o4b2o4bobo7b2o6b5obobo2bobo2b2o$472bo195bob2o25b4ob2o9bo2bo13bobobob2o4bo3b2o$468bo3bo175bo21bob2o24b2obo12b2o14bo3bo9b3o$469b4o173bo3bo24bo53b2o3bob2o$651bo20bobo33bo21b3ob2o$646bo4bo21bo32bo3bo20bo2bo$394b2o251b5o59bo$394bobo309bo4bo20bobo8b6o$394bo312b5o19bo4bo5bo5bo$737bo10bo$731bo5bo4bo4bo$233b2o497b6o6b2o$233bobo$233bo487bo2bo$418b2o305bo$418bobo300bo3bo$418bo303b4o6$442b2o$442bobo$442bo3$281b2o$281bobo$281bo$466b2o$466bobo$466bo$491b2o$487b4ob2o5b4o$487b6o5b6o$465b2o21b4o6b4ob2o$462b3ob2o34b2o$462b5o21bo$454bo8b3o23bo$428b3o23bo32b4o$426bo2b2o54b2o3bob2o$425bo3bobo26bo11b2o14bobobobo7b2o$329b2o92bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$329bobo11b2o30b2o30b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$329bo13b2o30b2o30b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$424bo3bo3b3o3bo14bo44b5o2$424bo3bo3b3o3bo14bo44b5o$407b2o14bo8bo3b2obo12bobo8b2o5bo8b2o7bo4b3o2bo4bo$407b2o14bo3b2o11bo11bo2bob2o4b2o4bobo7b2o6bobo3bo4b3o2bo$353b2o68bo3bo9bobo13b4obo10bo2bo13bo3b3o2bo3bo2b2o$353bobo69bo3bobo26bo11b2o14bobobobo7b2o$353bo49b3o20bo2b2o54b2o3bob2o$402b5o21b3o23bo32b4o$402b3ob2o46bo8b3o23bo$405b2o55b5o21bo$462b3ob2o34b2o$465b2o21b4o6b4ob2o$377b2o108b6o5b6o$377bobo107b4ob2o5b4o$377bo113b2o2$478b2o$477b4o$477b2ob2o$479b2o$401b2o$401bobo16b2o$401bo14b4ob2o5b4o$416b6o5b6o$374bo19b2o21b4o6b4ob2o$372b2obo15b3ob2o34b2o$334b2o35bo3bo15b5o$331b3ob2o30b4obobo17b3o$331b5o30bobo3b2o12b2o33bo$332b3o20bo4b2o4bobo16bo2bo32b2o5b3o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b2o$353bo3bo2b2ob3o2b4o11b2o5b2o11b2o12b3o6bo4b2o$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$340b2o12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo10bo$370bo14bo35bo7b3o2$370bo14bo35bo7b3o$340b2o12b2ob2o9b2ob2o11bobo9b2o14b2o5bobo10bo$340b2o12bo2bo4bo3b2obob2o17b2o4b2o4b3o7b2o4b2o5b2ob2o2bo$353bo3bo2b2ob3o2b4o11b2o5b2o11b2o12b3o6bo4b2o$354bobo2b2obo2b2ob2o18bo15bo14bo2bo3b2o$332b3o20bo4b2o4bobo16bo2bo32b2o5b3o$331b5o30bobo3b2o12b2o33bo$331b3ob2o30b4obobo17b3o$334b2o35bo3bo15b5o$372b2obo15b3ob2o34b2o$374bo19b2o21b4o6b4ob2o$416b6o5b6o$416b4ob2o5b4o$403b2o15b2o$402bo$407b2o$406b4o$406b2ob2o$408b2o!',
    claim: { kind: 'quadratic' },
    about: msg(
      'A fleet that builds glider guns as it flies: the first pattern known to grow faster and faster.',
    ),
    discoverer: 'Bill Gosper',
  },
  {
    id: 'rileys-breeder',
    name: 'Riley’s breeder',
    cells:
      '133bo$134bo$130bo3bo$131b4o3$130bo$131bo$132bo$132bo$131b2o4$133bo$134bo$130bo3bo$131b4o9$96bo$97bo$93bo3bo$94b4o8$3bo$4bo$o3bo$b4o!',
    claim: { kind: 'quadratic' },
    about: msg('A tiny puffer that keeps launching switch engines, each of which lays a trail of its own.'),
    discoverer: 'Mitchell Riley',
    year: 2006,
  },
  {
    id: 'ten-cell-growth',
    name: 'Ten-cell growth',
    cells: '6bo$4bob2o$4bobo$4bo$2bo$obo!',
    claim: { kind: 'grows', cells: 16, period: 144 },
    about: msg('No pattern with fewer cells can grow for ever.'),
    discoverer: 'Paul Callahan',
    year: 1997,
  },
  {
    id: 'five-by-five-growth',
    name: 'Five-by-five growth',
    cells: '3obo$o$3b2o$b2obo$obobo!',
    claim: { kind: 'grows', cells: 16, period: 144 },
    about: msg('A 5×5 square has room for a pattern that never stops growing.'),
    discoverer: 'Paul Callahan',
  },
  {
    id: 'one-row-growth',
    name: 'One-row growth',
    cells: '8ob5o3b3o6b7ob5o!',
    claim: { kind: 'grows', cells: 32, period: 144 },
    about: msg('A single broken line of cells turns into two switch engines.'),
    discoverer: 'Paul Callahan',
  },
  {
    id: 'time-bomb',
    name: 'Time bomb',
    cells: 'bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo!',
    claim: { kind: 'grows', cells: 59, period: 384 },
    about: msg('It looks harmless, but a glider-producing switch engine is hiding inside.'),
    discoverer: 'Doug Petrie',
  },
  {
    id: 'grow-by-one',
    name: 'Grow-by-one',
    cells:
      '8b2o$7b2o$9bo$11b2o$10bo2$9bo2b2o$b2o5b2o4bo$2o5bo5bo$2bo4bobo3b2o$4bo2bo4b2obo$4b2o7b2o$8bo4bob2o$7bobo2bob2o$8bo!',
    claim: { kind: 'grows', cells: 1, period: 1 },
    about: msg('Watch the population: it counts upwards without ever missing a number.'),
    discoverer: 'Nicolay Beluchenko, David Bell',
    year: 2005,
  },
  {
    id: 'tubstretcher',
    name: 'Tubstretcher',
    cells: '7b3o$7bo$8bo$10b2o$11bo2$8b2o3bo$3o5b2o2bobo$o6bobo3bo$bo4b2o$3b4obo$4b2o!',
    claim: { kind: 'grows', cells: 2, period: 4 },
    about: msg('A crab pulls one end of a tub away, and draws it out into an ever longer barge.'),
    discoverer: 'Nicolay Beluchenko',
    year: 2005,
  },
  {
    id: 'wickstretcher-1',
    name: 'Wickstretcher 1',
    cells:
      '17b2o$13b2o4bo$12b3obo$ob2o2b2o3bo3b4obobo4b2o7b2o$o4b2o2bo8bob3o4bo4b2obo2bob2obo$ob2o4b2ob2o4bo11bo3bobob2obob2o$6bo7bo13b2o5bo2bobo3b2o$5bo9bobo4b3o3bo4bo2bobob3o3bo$5bo9bobo4b3ob2obo2b2obobo3bo2b2obo$6bo7bo13b2obo3b2o4b2o4bo$ob2o4b2ob2o4bo10bo8b2obobob2ob2o$o4b2o2bo8bob3o8bo3bo3b2obo2bobo$ob2o2b2o3bo3b4obobo7bobo3b2o4bo2bobo$12b3obo14bo5bob3o4bo$13b2o4bo17bobo$17b2o19bo!',
    claim: { kind: 'grows', cells: 8, period: 20 },
    about: msg('One end flies off and the other stays put, with a flickering wick between them.'),
    discoverer: 'Hartmut Holzwart, Dean Hickerson',
    year: 1992,
  },
  {
    id: 'blinker-ship-1',
    name: 'Blinker ship 1',
    aliases: ['Blinker ship'],
    cells:
      '10b4o$10bo3bo$10bo$b2o8bo2bo$2ob2o$b4o3bo$2b2o3bob2o8bo4b3o$6bo3bo8bo4bobo$2b2o3bob2o8bo4b3o$b4o3bo$2ob2o$b2o8bo2bo$10bo$10bo3bo$10b4o!',
    claim: { kind: 'grows', cells: 3, period: 156 },
    about: msg(
      'The front lays blinkers slightly faster than the back burns them, so the ship keeps lengthening.',
    ),
    discoverer: 'Paul Schick',
  },
  {
    id: 'space-nonfiller',
    name: 'Space nonfiller',
    cells:
      '19b3o$18bo2bo$12b3o6bo4b3o$12bo2bobo3bo4bo2bo$12bo2bobo3bo4bo2bo$10bo10bo2bobob3o$10b2o2b2o2bobo4bo5bo$8bo16b2o2b3o$8b3obob2o10bo6bo$6bo8bo9bobo3b3o$6b3o5bo10bo8bo$3bobo25bob3o$2b5obo26bo$b2o6bo21b5o$2o4b2o18bobo$bobo3bo2bo15bo2bo3bobo$8bobo18b2o4b2o$b5o21bo6b2o$bo26bob5o$b3obo25bobo$2bo8bo10bo5b3o$3b3o3bobo9bo8bo$3bo6bo10b2obob3o$5b3o2b2o16bo$5bo5bo4bobo2b2o2b2o$6b3obobo2bo10bo$7bo2bo4bo3bobo2bo$7bo2bo4bo3bobo2bo$8b3o4bo6b3o$15bo2bo$15b3o!',
    claim: { kind: 'grows', cells: 8, period: 2 },
    about: msg('It sweeps over the whole plane like Max, but leaves the inside empty.'),
    discoverer: 'Jason Summers',
    year: 1999,
  },
];
