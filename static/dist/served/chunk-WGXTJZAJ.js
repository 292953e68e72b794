import{pb as e}from"./chunk-ULBYIJYA.js";var n=e(!1),r=e(!1);export{n as a,r as b};
