export default {
  'A board of {board} with {states} {states|state|states} takes {size} MiB, and the limit is {limit} MiB. Make it smaller, or use the plane.':
    'Поле {board} с {states} {states|состоянием|состояниями|состояниями} занимает {size} МиБ, а предел — {limit} МиБ. Уменьшите его или выберите плоскость.',
  'The argument {name} must be of type {type}, not {text}.':
    'Аргумент {name} должен иметь тип {type}, а не {text}.',
  '{text} is not a Rule. Make one with parseRule or ruleFromFunction; JSON cannot carry one.':
    '{text} — не Rule. Создайте правило через parseRule или ruleFromFunction; JSON его не передаёт.',
  '{text} is not a World. JSON cannot carry one: use structuredClone, or writePattern and readPattern.':
    '{text} — не World. JSON его не передаёт: используйте structuredClone или writePattern и readPattern.',
  'A coordinate must be a whole number, not {text}.': 'Координата должна быть целым числом, а не {text}.',
  'A coordinate is too large: the limit is 2^1024.': 'Координата слишком велика: предел — 2^1024.',
};
