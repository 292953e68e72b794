import{a}from"./chunk-KJO6QWX5.js";import"./chunk-ZORFLQD4.js";import"./chunk-ULBYIJYA.js";export{a as Why};
