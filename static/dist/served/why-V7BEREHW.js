import{a}from"./chunk-QQKN7PCO.js";import"./chunk-RINAFPYN.js";import"./chunk-AG6CP5R4.js";export{a as Why};
