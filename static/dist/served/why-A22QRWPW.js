import{a}from"./chunk-3YOQJFQR.js";import"./chunk-ZTLGDYCG.js";import"./chunk-AAVNCTHF.js";export{a as Why};
