import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';

const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js'),
  'utf8',
);

/** One script, because in Firefox each has a RegExp class of its own, and Testing Library would not know another's. */
const DEFINE_QUERY = `const module = {}, exports = {};
  ${TESTING_LIBRARY}
  window.queryByRole = (role, name) => exports.queryAllByRole(document.body, role, { name: new RegExp(name) });`;

const exactly = (text) => `^${text.replace(/[^\w\s]/g, '\\$&')}$`;

/** What a user can do in a browser, by the roles and accessible names of things. `driver` is there for the rest. */
export function pageOf(driver, baseURL) {
  /** `name` is a whole string or a pattern. */
  async function findAll(role, name = /^/) {
    const pattern = typeof name === 'string' ? exactly(name) : name.source;
    const query = () => driver.executeScript('return window.queryByRole?.(...arguments)', role, pattern);
    const found = await query();
    if (found) return found;
    await driver.executeScript(DEFINE_QUERY);
    return (await query()) ?? [];
  }

  /** Waits until there is such an element. */
  async function find(role, name = /^/) {
    let found;
    const count = async () => (found = await findAll(role, name)).length;
    await expect.poll(count, `${role} “${name}” appears`).toBeGreaterThan(0);
    return found[0];
  }

  /** Waits until the element is enabled and uncovered, as a user would. */
  const click = (role, name) =>
    expect(async () => {
      const [element] = await findAll(role, name);
      expect(await element?.isEnabled(), `${role} “${name}” is enabled`).toBe(true);
      await element.click();
    }).toPass({ timeout: 30_000 });

  const text = () => driver.executeScript(() => document.body.innerText);

  /** Sizes the page itself, whatever frame the browser puts round it. */
  async function resize(width, height) {
    const size = () => driver.executeScript(() => [innerWidth, innerHeight]);
    await expect(async () => {
      const outer = await driver.manage().window().getRect();
      const [innerWidth, innerHeight] = await size();
      const wanted = { width: outer.width + width - innerWidth, height: outer.height + height - innerHeight };
      await driver.manage().window().setRect(wanted);
      expect(await size()).toEqual([width, height]);
    }).toPass({ timeout: 30_000 });
  }

  /** Presses at the first place, moves through the others and lets go. */
  function drag(...places) {
    const [first, ...rest] = places.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y), duration: 0 }));
    const actions = driver.actions().move(first).press();
    for (const place of rest) actions.move(place);
    return actions.release().perform();
  }

  return {
    driver,
    findAll,
    find,
    click,
    resize,
    drag,
    clickAt: (place) => drag(place),
    goto: (address) => driver.get(new URL(address, baseURL).href),
    type: (keys) => driver.actions().sendKeys(keys).perform(),
    pressControl: (key) => driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform(),
    expectText: (part) => expect.poll(text).toContain(part),
    expectNo: (role, name) => expect.poll(() => findAll(role, name)).toHaveLength(0),
  };
}
