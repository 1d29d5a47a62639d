import { expect, importAttributes, importCurves, importTable, importTags, test } from 'cantrip';
import { dummy, near } from './support.js';

test("a project's tag file has pluses, and a plugin's has none", () => {
  expect(importTags('data/project-tags.ini')).toEqual(['Farm.Crop.Turnip', 'Farm.Tool', 'Farm.Tool.Hoe']);
  expect(importTags('data/plugin-tags.ini')).toEqual(['Weather.Fog', 'Weather.Rain']);
});

test('an entity that is given an old name has the new tag', () => {
  importTags('data/project-tags.ini');
  expect(dummy({}, { tags: ['Farm.Turnip'] }).has('Farm.Crop.Turnip')).toBe(true);
});

test('a curve table is read with either interpolation', () => {
  const load = (interpolation) => importCurves('data/levels.csv', { interpolation })['Mule.Load'].at(2.5);
  expect([load('linear'), load('step')]).toEqual([110, 80]);
});

test('a table with one key holds constants', () => {
  expect(importCurves('data/constants.csv')['Mule.Pace'].at(12)).toBe(1.5);
});

test('a curve in JSON has its keys in any order', () => {
  expect(importCurves('data/prices.json').Turnip.at(6.25)).toBe(14.5);
});

test('a spreadsheet adds a mark, a title, semicolons, decimal commas and empty rows', () => {
  near(importCurves('data/spreadsheet.csv')['Blé d’été'].at(3), 9.5);
});

test('the bounds in an attribute table are not enforced', () => {
  const e = dummy(importAttributes('data/attributes.csv'));
  expect([e.Health, e.Armor]).toEqual([320, 2.5]);
});

test('a data table in UTF-16 keeps its structures as text', () => {
  const rows = importTable('data/crops-utf16.csv');
  expect(Object.keys(rows)).toEqual(['Turnip', 'Rice']);
  expect([rows.Turnip.Name, rows.Turnip.Weeks]).toEqual(['NSLOCTEXT("Crops", "Turnip", "순무")', 6]);
});
